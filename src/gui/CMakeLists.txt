tare_layer(gui EFFORT Og HEADERS widgetheaders
    USES about tasks)
target_link_libraries(tare_gui PUBLIC Qt6::Widgets PRIVATE Qt6::Svg)
file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/*.ui)
target_sources(tare_gui PRIVATE ${forms})
set_target_properties(tare_gui PROPERTIES AUTOMOC ON AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/tare_gui_autogen/mocs_compilation.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
qt_add_resources(tare_gui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/tare-256.png ${PROJECT_SOURCE_DIR}/resources/icons.svg)

add_executable(tare-gui WIN32 main.cpp)
target_link_libraries(tare-gui PRIVATE tare_gui tare_translations)
add_dependencies(tare-gui tare-torch)
tare_configure(tare-gui)
tare_build_quickly(tare-gui widgetheaders Og)
