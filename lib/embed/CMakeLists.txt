oclc_add_library(embed SOURCES artifact_files.cpp command.cpp embed.cpp kernel_classes.cpp spelling.cpp USES oclc_bundle)
