tare_module(tare-test-module module.cpp)
target_link_libraries(tare-test-module PRIVATE Qt6::Core)
tare_configure(tare-test-module)

add_executable(test-platform platformtest.cpp)
target_link_libraries(test-platform PRIVATE tare_platform Qt6::Test)
set_target_properties(test-platform PROPERTIES AUTOMOC ON)
target_compile_definitions(test-platform PRIVATE
    MODULE="$<PATH:RELATIVE_PATH,$<TARGET_FILE:tare-test-module>,${CMAKE_RUNTIME_OUTPUT_DIRECTORY}>")
add_dependencies(test-platform tare-test-module)
tare_configure(test-platform)
tare_build_quickly(test-platform stdheaders Og)
add_test(NAME platform COMMAND test-platform)
