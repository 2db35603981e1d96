tare_layer(cli EFFORT O1
    USES about tasks
    LIBRARIES nlohmann_json::nlohmann_json)

add_executable(tare main.cpp)
target_link_libraries(tare PRIVATE tare_cli tare_translations Qt6::Core nlohmann_json::nlohmann_json)
add_dependencies(tare tare-torch)
tare_configure(tare)
tare_build_quickly(tare stdheaders Og)

add_executable(write-reference reference.cpp)
target_link_libraries(write-reference PRIVATE tare_cli)
tare_configure(write-reference)
tare_build_quickly(write-reference stdheaders Og)
