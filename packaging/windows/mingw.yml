# Windows' headers, so that `./dev lint` can check src/platform/windows on Linux.
name: tare-mingw
channels:
  - conda-forge
  - nodefaults
dependencies:
  - m2w64-sysroot_win-64
  - libstdcxx-devel_win-64=15
