tare_layer(folders EFFORT Og
    USES jobs
    LIBRARIES Qt6::Core yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json)
