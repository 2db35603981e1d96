tare_layer(folders
    averagejob.cpp batch.cpp channelfile.cpp check.cpp commandline.cpp discover.cpp gaps.cpp kinship.cpp metrics.cpp
    naming.cpp presets.cpp pruning.cpp removal.cpp repairjob.cpp runlinks.cpp runrules.cpp runs.cpp runscan.cpp
    runtraits.cpp sample.cpp savedqueue.cpp series.cpp settings.cpp settingsjson.cpp splitjob.cpp textfile.cpp
    trainconfig.cpp trainerfolder.cpp watch.cpp
    USES jobs
    LIBRARIES Qt6::Core yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json)
