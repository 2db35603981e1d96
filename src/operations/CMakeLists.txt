tare_layer(operations EFFORT O3 USES checkpoint platform compute LIBRARIES xsimd)
# A fused multiply-add would round otherwise than PEFT and ggml, and otherwise from one processor to the next.
set(clang_cl $<$<BOOL:${MSVC}>:/clang:>)
target_compile_options(tare_operations PRIVATE ${clang_cl}-ffp-contract=off)

set_source_files_properties(blocks/encode.cpp blocks/encodeavx2.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_definitions(tare_operations PUBLIC TARE_HAS_AVX2_ENCODER)
    set_source_files_properties(blocks/encodeavx2.cpp PROPERTIES COMPILE_OPTIONS ${clang_cl}-mavx2 SKIP_PRECOMPILE_HEADERS ON)
endif()
