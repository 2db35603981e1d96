"""Makes an installed Tare stand alone, and signs its packages. CMake runs this; see docs/packaging.md."""
