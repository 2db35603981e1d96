# Of checkpoint, only the header of dtypes is used, so nothing here links Qt.
tare_layer(compute floats.cpp)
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
