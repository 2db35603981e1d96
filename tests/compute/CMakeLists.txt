add_test(NAME staged-kernels COMMAND tare-check-gpu --cpu --quick)

foreach(name kernels sharing)
    add_executable(test-${name} ${name}test.cpp)
    target_link_libraries(test-${name} PRIVATE tare_jobs Qt6::Test)
    set_target_properties(test-${name} PROPERTIES AUTOMOC ON)
    tare_configure(test-${name})
    tare_build_quickly(test-${name} stdheaders Og)
    add_test(NAME ${name} COMMAND test-${name})
endforeach()
target_link_libraries(test-kernels PRIVATE tare_torch)

# For cli/test_devices.py, which puts its folder on the library path.
tare_module(stand-in-gpu standingpu.cpp)
target_link_libraries(stand-in-gpu PRIVATE tare_torch)
set_target_properties(stand-in-gpu PROPERTIES OUTPUT_NAME tare-cuda
                                              LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/stand-in-gpu)
tare_configure(stand-in-gpu)
