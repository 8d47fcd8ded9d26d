oclc_add_program(oclc-device
  SOURCES build.cpp icd_files.cpp launch.cpp main.cpp profile.cpp session.cpp
  USES oclc_device_protocol oclc_loader oclc_recording)
