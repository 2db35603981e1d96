tare_layer(checkpoint EFFORT O2 LIBRARIES Qt6::Core)
target_link_libraries(tare_checkpoint PUBLIC nlohmann_json::nlohmann_json)
