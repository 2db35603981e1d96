add_test(NAME staged-kernels COMMAND tare-check-gpu --cpu --quick)

add_executable(test-kernels kernelstest.cpp)
target_link_libraries(test-kernels PRIVATE tare_jobs tare_torch Qt6::Test)
set_target_properties(test-kernels PROPERTIES AUTOMOC ON)
tare_configure(test-kernels)
add_test(NAME kernels COMMAND test-kernels)

# For cli/test_devices.py, which puts its folder on the library path.
add_library(stand-in-gpu MODULE standingpu.cpp)
target_link_libraries(stand-in-gpu PRIVATE tare_torch)
set_target_properties(stand-in-gpu PROPERTIES OUTPUT_NAME tare-cuda
                                              LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/stand-in-gpu)
tare_configure(stand-in-gpu)
