tare_layer(jobs
    arithmetic.cpp comparison.cpp damage.cpp device.cpp embeddedhashes.cpp examine.cpp findings.cpp hashes.cpp
    hubcache.cpp job.cpp mean.cpp meanchecks.cpp measure.cpp origin.cpp pieces.cpp placement.cpp promisedhashes.cpp
    publish.cpp queue.cpp ranks.cpp scaling.cpp sha256.cpp shardset.cpp statistics.cpp threadpool.cpp trial.cpp
    verify.cpp verifyedit.cpp wipeout.cpp write.cpp
    USES checkpoint platform formats plan compute
    LIBRARIES Qt6::Core OpenSSL::Crypto)
set_source_files_properties(device.cpp PROPERTIES COMPILE_DEFINITIONS TARE_CUDA=$<IF:$<BOOL:${TARE_CUDA}>,true,false>)
