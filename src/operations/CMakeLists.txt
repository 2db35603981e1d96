tare_layer(operations EFFORT O3 USES checkpoint platform compute)
# A fused multiply-add would round otherwise than PEFT.
target_compile_options(tare_operations PRIVATE $<$<BOOL:${MSVC}>:/clang:>-ffp-contract=off)
