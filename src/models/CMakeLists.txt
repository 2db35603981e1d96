tare_layer(models EFFORT O1 USES formats compute LIBRARIES Qt6::Core)

# Lists the frameworks, so that a new one is a file and nothing else.
file(GLOB frameworks CONFIGURE_DEPENDS frameworks/*.cpp)
list(TRANSFORM frameworks REPLACE ".*/(.+)\\.cpp" "\\1Framework")
list(REMOVE_ITEM frameworks frameworkFramework)
list(JOIN frameworks ", " declarations)
list(JOIN frameworks ", &" addresses)
configure_file(frameworks/list.cpp.in frameworklist.cpp @ONLY)
target_sources(tare_models PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/frameworklist.cpp)
