cmake_minimum_required(VERSION 3.28)
project(Tare VERSION 0.1.0 DESCRIPTION "Takes the packaging off a trained model" LANGUAGES CXX)

option(TARE_WERROR "Treat compiler warnings as errors" OFF)
option(TARE_TESTS "Build the tests" ON)
option(TARE_FUZZ "Build only the fuzzer, with sanitizers (needs clang)" OFF)
set(TARE_SANITIZE "" CACHE STRING "What to give -fsanitize=")
option(TARE_BUNDLE "Install the libraries of the conda environment too, and make packages" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL MSVC)
    message(FATAL_ERROR "Tare uses vector extensions that Microsoft's compiler lacks. Use clang-cl.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# libtorch cannot be linked with MinGW, which therefore serves only for tests.
if(NOT MINGW)
    set(TARE_HAS_TORCH ON)
endif()

include(cmake/Layers.cmake)
include(packaging/Layout.cmake)
if(WIN32)
    include(packaging/windows/Program.cmake)
endif()

find_package(Qt6 6.8 REQUIRED COMPONENTS Core Widgets Svg LinguistTools)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(ZLIB REQUIRED)
find_package(libdeflate REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(yaml-cpp 0.8 REQUIRED)
find_package(QuaZip-Qt6 1.4 QUIET) # without it, a folder cannot be written as a zip

if(TARE_SANITIZE)
    add_compile_options(-fsanitize=${TARE_SANITIZE} -fno-sanitize-recover=all -g1)
    add_link_options(-fsanitize=${TARE_SANITIZE})
endif()
if(TARE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -g1)
    add_link_options(-fsanitize=address,undefined)
endif()

foreach(layer base checkpoint platform compute formats models operations choice plan)
    add_subdirectory(src/${layer})
endforeach()

if(TARE_FUZZ)
    add_subdirectory(tests/fuzz)
    return()
endif()

if((TARE_TESTS OR TARE_BUNDLE) AND NOT CMAKE_CROSSCOMPILING) # or else name one in Python3_EXECUTABLE
    find_package(Python3 3.12 REQUIRED COMPONENTS Interpreter)
endif()
foreach(layer about jobs inputs options tasks cli gui)
    add_subdirectory(src/${layer})
endforeach()
add_subdirectory(translations)
add_subdirectory(packaging)

if(TARE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
