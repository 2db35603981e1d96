tare_layer(checkpoint EFFORT O2 USES base)
target_link_libraries(tare_checkpoint PUBLIC $<COMPILE_ONLY:absl::inlined_vector>)
