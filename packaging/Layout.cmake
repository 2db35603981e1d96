# Where things go, below the place that Tare is installed to.
set(TARE_APP_ID org.tare.Tare)
if(WIN32)
    set(TARE_PROGRAMS bin)
    set(TARE_LIBRARIES bin)
    set(TARE_PLUGINS bin/plugins)
    set(TARE_DOCS doc)
elseif(APPLE)
    # CMake's own bundles are named after their program, and "Tare" is "tare" on most Macs.
    set(TARE_PROGRAMS Tare.app/Contents/MacOS)
    set(TARE_LIBRARIES Tare.app/Contents/Frameworks)
    set(TARE_PLUGINS Tare.app/Contents/PlugIns)
    set(TARE_DATA Tare.app/Contents/Resources)
    set(TARE_DOCS ${TARE_DATA}/doc)
    set(CMAKE_INSTALL_RPATH @loader_path/../Frameworks)
else()
    set(TARE_PROGRAMS bin)
    set(TARE_LIBRARIES lib/tare)
    set(TARE_PLUGINS lib/tare/qt6/plugins) # as deep as their run path expects
    set(TARE_DATA share)
    set(TARE_DOCS share/doc/tare)
    set(CMAKE_INSTALL_RPATH $ORIGIN/../lib/tare $ORIGIN)
endif()

# The build folder has the same shape, so that one run path serves for both. To change it while installing, CMake would
# pad it with empty entries, and those mean the current folder: often a download.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
if(TARE_TORCH)
    list(APPEND CMAKE_INSTALL_RPATH ${TARE_TORCH}/lib)
endif()
cmake_path(RELATIVE_PATH TARE_LIBRARIES BASE_DIRECTORY ${TARE_PROGRAMS} OUTPUT_VARIABLE modules)
cmake_path(SET CMAKE_LIBRARY_OUTPUT_DIRECTORY NORMALIZE ${PROJECT_BINARY_DIR}/bin/${modules})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(TARE_BUNDLE AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    # This kind of run path goes before LD_LIBRARY_PATH, which often leads to another libtorch.
    add_link_options(LINKER:--disable-new-dtags)
endif()
