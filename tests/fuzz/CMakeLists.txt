add_executable(tare-fuzz fuzz.cpp)
target_link_libraries(tare-fuzz PRIVATE tare_formats tare_plan)
target_link_options(tare-fuzz PRIVATE -fsanitize=fuzzer)
tare_configure(tare-fuzz)
