tare_layer(folders
    batch.cpp channelfile.cpp discover.cpp naming.cpp pruning.cpp repairjob.cpp runmarks.cpp runs.cpp runscan.cpp
    series.cpp splitjob.cpp textfile.cpp trainconfig.cpp
    USES jobs
    LIBRARIES Qt6::Core yaml-cpp::yaml-cpp)
