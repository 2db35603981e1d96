tare_layer(cli
    arguments.cpp average.cpp check.cpp command.cpp console.cpp convert.cpp diff.cpp dropins.cpp inspect.cpp
    inspectjson.cpp jsonreport.cpp prune.cpp repair.cpp runner.cpp split.cpp
    USES about folders
    LIBRARIES nlohmann_json::nlohmann_json)

add_executable(tare main.cpp)
target_link_libraries(tare PRIVATE tare_cli tare_translations Qt6::Core nlohmann_json::nlohmann_json)
add_dependencies(tare tare-torch)
tare_configure(tare)

add_executable(write-reference reference.cpp)
target_link_libraries(write-reference PRIVATE tare_cli)
tare_configure(write-reference)
