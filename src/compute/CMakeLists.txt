# Of checkpoint, only the header of dtypes is used, so nothing here links Qt.
tare_layer(compute cpukernels.cpp floats.cpp summary.cpp values.cpp)
# A fused multiply-add would round otherwise than the GPU. Nothing traps, and saying so lets more loops be vectorized.
target_compile_options(tare_compute PRIVATE -ffp-contract=off -fno-trapping-math)
target_link_libraries(tare_compute PUBLIC $<COMPILE_ONLY:tare_checkpoint>)

# Two libraries and their headers are all that is needed. Torch's own CMake package would also ask for the
# development files of everything that libtorch was built with.
find_path(TORCH_INCLUDE_DIR ATen/ATen.h REQUIRED)
find_library(TORCH_CPU_LIBRARY torch_cpu REQUIRED)
find_library(TORCH_C10_LIBRARY c10 REQUIRED)

add_library(tare-torch MODULE torchkernels.cpp)
target_include_directories(tare-torch SYSTEM PRIVATE ${TORCH_INCLUDE_DIR})
target_link_libraries(tare-torch PRIVATE $<COMPILE_ONLY:tare_compute> ${TORCH_CPU_LIBRARY} ${TORCH_C10_LIBRARY})
tare_configure(tare-torch)
