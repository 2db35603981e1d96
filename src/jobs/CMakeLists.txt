tare_layer(jobs EFFORT O1 USES plan LIBRARIES Qt6::Core OpenSSL::Crypto)
set_source_files_properties(device.cpp PROPERTIES COMPILE_DEFINITIONS TARE_CUDA=$<IF:$<BOOL:${TARE_CUDA}>,true,false>)
