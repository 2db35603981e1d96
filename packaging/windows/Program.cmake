# What every program needs on Windows: an icon, a version, a manifest, and as much stack as it has elsewhere.
enable_language(RC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/program.rc.in program.rc @ONLY)
add_library(tare_windows_program OBJECT ${PROJECT_BINARY_DIR}/program.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/program.rc PROPERTIES OBJECT_DEPENDS
                            ${CMAKE_CURRENT_LIST_DIR}/program.manifest)
if(MSVC)
    target_link_options(tare_windows_program INTERFACE /MANIFEST:NO /STACK:8388608)
else()
    target_link_options(tare_windows_program INTERFACE LINKER:--stack,8388608)
endif()
