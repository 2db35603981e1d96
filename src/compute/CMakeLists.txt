# This folder also builds on its own, with a compiler and a PyTorch alone: see docs/gpu.md. So it keeps to C++20.
cmake_minimum_required(VERSION 3.22...3.28)
set(sources cpukernels.cpp difference.cpp floats.cpp narrow.cpp summary.cpp values.cpp)

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "")
    project(TareCompute LANGUAGES CXX)
    option(TARE_CUDA "Link libtorch's CUDA side" ON)
    option(TARE_WERROR "Treat compiler warnings as errors" OFF)
    set(CMAKE_CXX_STANDARD 20)
    set(CMAKE_CXX_STANDARD_REQUIRED ON)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    include(../../cmake/Layers.cmake)

    add_library(tare_compute STATIC ${sources})
    target_include_directories(tare_compute PUBLIC ..)
    tare_configure(tare_compute)
    if(NOT TARE_TORCH)
        execute_process(COMMAND python3 -c "import importlib.util as u; print(*u.find_spec('torch').submodule_search_locations)"
                        OUTPUT_VARIABLE TARE_TORCH OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    endif()
else()
    option(TARE_CUDA "Build the GPU module, which needs a CUDA build of libtorch" OFF)
    # Of checkpoint, only the header of dtypes is used, so nothing here links Qt.
    tare_layer(compute ${sources})
    set_target_properties(tare_compute PROPERTIES UNITY_BUILD OFF) # as when it is built on its own
    target_link_libraries(tare_compute PUBLIC $<COMPILE_ONLY:tare_checkpoint>)
endif()
# A fused multiply-add would round otherwise than the GPU. Nothing traps, and saying so lets more loops be vectorized.
set(clang_cl $<$<BOOL:${MSVC}>:/clang:>)
target_compile_options(tare_compute PRIVATE ${clang_cl}-ffp-contract=off ${clang_cl}-fno-trapping-math)

if(MINGW OR TARE_FUZZ) # libtorch has no such build, and the fuzzer needs none
    add_custom_target(tare-torch)
    return()
endif()

# The libraries and their headers are all that is needed. Torch's own CMake package would also ask for the
# development files of everything that libtorch was built with, the CUDA toolkit among them.
set(TARE_TORCH "${TARE_TORCH}" CACHE PATH "The folder with libtorch's include and lib, if it is not to be searched for")
if(TARE_TORCH)
    set(where PATHS ${TARE_TORCH} NO_DEFAULT_PATH)
endif()
find_path(TORCH_INCLUDE_DIR ATen/ATen.h ${where} PATH_SUFFIXES include REQUIRED)
find_library(TORCH_CPU_LIBRARY torch_cpu ${where} PATH_SUFFIXES lib REQUIRED)
find_library(TORCH_C10_LIBRARY c10 ${where} PATH_SUFFIXES lib REQUIRED)
find_package(Threads REQUIRED)

add_library(tare_torch OBJECT compare.cpp gpu.cpp torchkernels.cpp)
target_include_directories(tare_torch SYSTEM PRIVATE ${TORCH_INCLUDE_DIR})
target_link_libraries(tare_torch PUBLIC tare_compute ${TORCH_CPU_LIBRARY} ${TORCH_C10_LIBRARY} ${CMAKE_DL_LIBS})
# Compiled in every build, so that the compiler and clang-tidy see it.
add_library(tare_cuda OBJECT cudamodule.cpp)
target_link_libraries(tare_cuda PRIVATE tare_compute)

tare_module(tare-torch)
target_link_libraries(tare-torch PRIVATE tare_torch)
add_executable(tare-check-gpu check.cpp)
target_link_libraries(tare-check-gpu PRIVATE tare_torch Threads::Threads)
foreach(target tare_torch tare_cuda tare-check-gpu)
    tare_configure(${target})
endforeach()

if(TARE_CUDA)
    get_filename_component(torch_folder ${TORCH_CPU_LIBRARY} DIRECTORY)
    find_library(TORCH_CUDA_LIBRARY torch_cuda PATHS ${torch_folder} NO_DEFAULT_PATH REQUIRED)
    # No symbol of it is named: it registers its kernels as it loads. And the driver need not be there to link.
    if(MSVC)
        set(torch_cuda ${TORCH_CUDA_LIBRARY} -INCLUDE:?warp_size@cuda@at@@YAHXZ)
    else()
        set(torch_cuda -Wl,--allow-shlib-undefined,--push-state,--no-as-needed ${TORCH_CUDA_LIBRARY} -Wl,--pop-state)
    endif()
    # A module of its own, so that work on the CPU never loads CUDA's libraries.
    tare_module(tare-cuda)
    target_link_libraries(tare-cuda PRIVATE tare_cuda tare_torch ${torch_cuda})
    target_link_libraries(tare-check-gpu PRIVATE ${torch_cuda})
    add_dependencies(tare-torch tare-cuda)
endif()
