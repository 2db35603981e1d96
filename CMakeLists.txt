cmake_minimum_required(VERSION 3.28)
project(Tare VERSION 0.1.0 DESCRIPTION "Takes the packaging off a trained model" LANGUAGES CXX)

option(TARE_WERROR "Treat compiler warnings as errors" OFF)
option(TARE_TESTS "Build the tests" ON)
option(TARE_FUZZ "Build only the fuzzer, with sanitizers (needs clang)" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
# The programs find the compute module along their run path.
list(APPEND CMAKE_BUILD_RPATH ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})

include(cmake/Layers.cmake)

find_package(Qt6 6.8 REQUIRED COMPONENTS Core Widgets LinguistTools)
find_package(QuaZip-Qt6 1.4 REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(ZLIB REQUIRED)
find_package(libdeflate REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(yaml-cpp 0.8 REQUIRED)

if(TARE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -g1)
    add_link_options(-fsanitize=address,undefined)
endif()

foreach(layer checkpoint platform formats plan)
    add_subdirectory(src/${layer})
endforeach()

if(TARE_FUZZ)
    add_subdirectory(tests/fuzz)
    return()
endif()

foreach(layer compute jobs folders cli gui)
    add_subdirectory(src/${layer})
endforeach()
add_subdirectory(translations)

if(TARE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
