tare_layer(base EFFORT O1 LIBRARIES Qt6::Core)
target_link_libraries(tare_base PUBLIC nlohmann_json::nlohmann_json)
