tare_layer(folders
    batch.cpp channelfile.cpp discover.cpp naming.cpp pruning.cpp repairjob.cpp runmarks.cpp runs.cpp runscan.cpp
    series.cpp splitjob.cpp textfile.cpp trainconfig.cpp
    commandline.cpp presets.cpp sample.cpp savedqueue.cpp settings.cpp settingsjson.cpp watch.cpp
    averagejob.cpp check.cpp metrics.cpp
    USES jobs
    LIBRARIES Qt6::Core yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json)
