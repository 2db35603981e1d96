add_library(window-driver STATIC driver.cpp windowtest.h)
target_include_directories(window-driver PUBLIC .)
target_compile_definitions(window-driver PRIVATE PYTHON="${Python3_EXECUTABLE}" COMMAND_LINE="$<TARGET_FILE:tare>"
                                                 JUDGE_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/judge.py"
                                         PUBLIC FIXTURES="${PROJECT_SOURCE_DIR}/tests/stored")
target_link_libraries(window-driver PUBLIC tare_gui tare_translations Qt6::Test)
set_target_properties(window-driver PROPERTIES AUTOMOC ON)
add_dependencies(window-driver tare tare-gui)
tare_configure(window-driver)
tare_build_quickly(window-driver widgetheaders Og)

function(tare_window_program name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE window-driver)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    tare_configure(${name})
    tare_build_quickly(${name} widgetheaders Og)
endfunction()

foreach(name queue details pages library)
    tare_window_program(test-${name} ${name}test.cpp)
    add_test(NAME window-${name} COMMAND test-${name})
    set_tests_properties(window-${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endforeach()
tare_window_program(make-pictures pictures.cpp)
tare_window_program(bench-window ../bench/window.cpp)
target_link_libraries(bench-window PRIVATE $<$<BOOL:${MINGW}>:stdc++exp>) # for std::print
