# What dev.cmd installs. The versions are those of the top folder's environment.yml.
name: tare
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Toolchain
  - clangxx=22.1
  - compiler-rt=22.1
  - cmake=4.4
  - ninja
  - ccache
  # Libraries
  - qt6-main=6.12
  - yaml-cpp=0.8
  - openssl=3.6
  - libtorch=2.13=cpu_mkl*
  - libdeflate
  - zlib
  - nlohmann_json
  - simdjson=4
  - libabseil
  - xsimd=14
  # For its licence's text, which libfreetype lacks
  - freetype
  # Tests: real PyTorch and safetensors judge what Tare reads and writes
  - rapidcheck
  - python=3.12
  - pytorch=2.13=cpu_mkl*
  - safetensors=0.8
  - transformers>=5.17
  - peft
  - diffusers
  - gguf
  - numpy
  - pytest
  - pytest-xdist
  - hypothesis
  # Packaging
  - nsis
  - pefile
