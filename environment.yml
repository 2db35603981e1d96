# Everything needed to build, check, test and package Tare on Linux. `./dev` installs it.
name: tare
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Toolchain
  - cxx-compiler=2.0
  - cmake=4.4
  - ninja
  - ccache
  # Libraries
  - qt6-main=6.12
  - yaml-cpp=0.8
  - openssl=3.6
  - libtorch=2.13=cpu_generic*
  - libdeflate
  - zlib
  - nlohmann_json
  - simdjson=4
  - libabseil
  - xsimd=14
  - quazip=1.7
  # For its licence's text, which libfreetype lacks
  - freetype
  # Tests: the real libraries judge what Tare reads and writes
  - rapidcheck
  - python=3.12
  - pytorch=2.13=cpu_generic*
  - safetensors=0.8
  - transformers>=5.17
  - peft
  - diffusers
  - gguf
  - numpy
  - pytest
  - pytest-xdist
  - hypothesis
  # Lint and fuzzing
  - clangxx=22.1
  - clang-tools=22.1
  - compiler-rt=22.1
  - ruff=0.16
  - mypy=1.20
  - shellcheck
  - actionlint
