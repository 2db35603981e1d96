tare_layer(cli arguments.cpp console.cpp convert.cpp dropins.cpp inspect.cpp inspectjson.cpp jsonreport.cpp runner.cpp
    prune.cpp repair.cpp split.cpp
    average.cpp check.cpp diff.cpp
    USES folders
    LIBRARIES nlohmann_json::nlohmann_json)

add_executable(tare main.cpp)
target_compile_definitions(tare PRIVATE TARE_VERSION="${PROJECT_VERSION}")
target_link_libraries(tare PRIVATE tare_cli tare_translations Qt6::Core)
add_dependencies(tare tare-torch)
tare_configure(tare)
