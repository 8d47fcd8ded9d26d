oclc_add_test_layer(ptx-driver-layer ptx_driver_layer.cpp)
oclc_add_test_layer(refusing-layer refusing_layer.cpp)
