# The command line's tests are in cli/, and run under pytest.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_executable(test-properties core/properties.cpp)
target_link_libraries(test-properties PRIVATE tare_formats tare_plan rapidcheck ZLIB::ZLIB)
tare_configure(test-properties)
# RapidCheck's templates use std::aligned_storage, which C++23 deprecates.
target_compile_options(test-properties PRIVATE -Wno-deprecated-declarations)
add_test(NAME properties COMMAND test-properties)
set_tests_properties(properties PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=400")

add_executable(test-window gui/windowtest.cpp)
target_compile_definitions(test-window PRIVATE PYTHON="${Python3_EXECUTABLE}"
                                               FILES_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/gui/files.py")
target_link_libraries(test-window PRIVATE tare_gui tare_translations Qt6::Test)
set_target_properties(test-window PROPERTIES AUTOMOC ON)
add_dependencies(test-window tare-torch)
tare_configure(test-window)
add_test(NAME window COMMAND test-window)
set_tests_properties(window PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)

add_subdirectory(compute)

# So that the compiler and clang-tidy see the fuzz target in every build.
add_library(fuzz-target OBJECT fuzz/fuzz.cpp)
target_link_libraries(fuzz-target PRIVATE tare_formats tare_plan)
tare_configure(fuzz-target)
