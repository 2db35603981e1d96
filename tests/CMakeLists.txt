# The command line's tests are in cli/ and the packages' in package/. They run under pytest.
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

foreach(name properties editproperties plannerproperties blockproperties)
    add_executable(test-${name} core/${name}.cpp)
    target_link_libraries(test-${name} PRIVATE tare_tasks rapidcheck Qt6::Core ZLIB::ZLIB)
    tare_configure(test-${name})
    tare_build_quickly(test-${name} stdheaders Og)
    # RapidCheck's templates use std::aligned_storage, which C++23 deprecates.
    target_compile_options(test-${name} PRIVATE -Wno-deprecated-declarations)
    add_test(NAME ${name} COMMAND test-${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=400")
endforeach()

add_subdirectory(platform)
add_subdirectory(gui)
if(TARE_HAS_TORCH)
    add_subdirectory(compute)
endif()

# So that the compiler and clang-tidy see the fuzz target in every build.
add_library(fuzz-target OBJECT fuzz/fuzz.cpp)
target_link_libraries(fuzz-target PRIVATE tare_formats tare_plan)
tare_configure(fuzz-target)
tare_build_quickly(fuzz-target stdheaders Og)
