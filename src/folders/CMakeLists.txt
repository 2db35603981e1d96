tare_layer(folders
    averagejob.cpp batch.cpp channelfile.cpp check.cpp commandline.cpp discover.cpp metrics.cpp naming.cpp presets.cpp
    pruning.cpp repairjob.cpp runmarks.cpp runs.cpp runscan.cpp sample.cpp savedqueue.cpp series.cpp settings.cpp
    settingsjson.cpp splitjob.cpp textfile.cpp trainconfig.cpp watch.cpp
    USES jobs
    LIBRARIES Qt6::Core yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json)
