# llama.cpp judges the GGUF files that Tare writes. It needs MKL, and so cannot share an environment with libtorch.
name: tare-llama-cpp
channels:
  - conda-forge
  - nodefaults
dependencies:
  - llama.cpp=9222=cpu*
