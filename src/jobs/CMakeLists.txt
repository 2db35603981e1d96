tare_layer(jobs
    device.cpp
    examine.cpp findings.cpp job.cpp verifyedit.cpp
    measure.cpp pieces.cpp
    publish.cpp queue.cpp
    sha256.cpp verify.cpp write.cpp
    USES checkpoint platform formats plan compute
    LIBRARIES Qt6::Core OpenSSL::Crypto)
