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

if(TARE_BUNDLE)
    set(CMAKE_INSTALL_REMOVE_ENVIRONMENT_RPATH ON) # conda's compiler adds its own folder
else()
    set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
endif()
if(TARE_BUNDLE AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    # This kind of run path goes before LD_LIBRARY_PATH, which often leads to another libtorch.
    add_link_options(LINKER:--disable-new-dtags)
endif()
