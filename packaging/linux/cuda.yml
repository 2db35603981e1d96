# The libtorch of the CUDA package.
name: tare-cuda
channels:
  - conda-forge
  - nodefaults
dependencies:
  - libtorch >=2.10 cuda12*
