tare_layer(gui
    convertpage.cpp detailsview.cpp keymodel.cpp mainwindow.cpp optionspanel.cpp partsbar.cpp queuedelegate.cpp
    queuemodel.cpp rowtext.cpp
    USES folders)
target_link_libraries(tare_gui PUBLIC Qt6::Widgets)
file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/*.ui)
target_sources(tare_gui PRIVATE ${forms})
set_target_properties(tare_gui PROPERTIES AUTOMOC ON AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
qt_add_resources(tare_gui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/tare.svg)

add_executable(tare-gui WIN32 main.cpp)
target_compile_definitions(tare-gui PRIVATE TARE_VERSION="${PROJECT_VERSION}")
target_link_libraries(tare-gui PRIVATE tare_gui tare_translations)
add_dependencies(tare-gui tare-torch)
tare_configure(tare-gui)
