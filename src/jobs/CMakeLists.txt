tare_layer(jobs
    device.cpp
    examine.cpp findings.cpp job.cpp verifyedit.cpp
    measure.cpp pieces.cpp
    publish.cpp queue.cpp
    sha256.cpp verify.cpp write.cpp
    comparison.cpp hashes.cpp mean.cpp
    USES checkpoint platform formats plan compute
    LIBRARIES Qt6::Core OpenSSL::Crypto)
target_sources(tare_jobs PRIVATE arithmetic.cpp statistics.cpp trial.cpp)
target_sources(tare_jobs PRIVATE embeddedhashes.cpp scaling.cpp shardset.cpp)
set_source_files_properties(device.cpp PROPERTIES COMPILE_DEFINITIONS TARE_CUDA=$<IF:$<BOOL:${TARE_CUDA}>,true,false>)
