tare_layer(tasks EFFORT Og USES options LIBRARIES Qt6::Core yaml-cpp::yaml-cpp)
