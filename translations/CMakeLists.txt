# A new language is one more name here. English needs a catalog too, but only for its plurals.
set(languages de ja zh_CN)

set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -disable-heuristic similartext
    -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=TARE_TR_CONTEXT
    -I ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/ui)
foreach(language en ${languages})
    set(catalog ${CMAKE_CURRENT_SOURCE_DIR}/tare_${language}.ts)
    set(fresh fresh/tare_${language}.ts)
    set(update ${lupdate} -target-language ${language} $<$<STREQUAL:${language},en>:-pluralonly> -ts)
    list(APPEND catalogs ${catalog})
    list(APPEND updates COMMAND ${update} ${catalog})
    list(APPEND checks
        COMMAND ${CMAKE_COMMAND} -E copy ${catalog} ${fresh}
        COMMAND ${update} ${fresh}
        COMMAND ${CMAKE_COMMAND} -E compare_files ${catalog} ${fresh}
        COMMAND Qt6::lrelease -silent -fail-on-unfinished ${fresh})
endforeach()

qt_add_lrelease(TS_FILES ${catalogs} LRELEASE_TARGET tare_lrelease QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
add_library(tare_translations STATIC)
target_link_libraries(tare_translations PRIVATE Qt6::Core)
set_target_properties(tare_translations PROPERTIES LINKER_LANGUAGE CXX)
qt_add_resources(tare_translations catalogs PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
add_dependencies(tare_translations tare_lrelease)

# Qt's own dialogs. They are built in as well, so that no package has to say where they are.
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE qt_folder)
list(TRANSFORM languages REPLACE "(.+)" "${qt_folder}/qtbase_\\1.qm" OUTPUT_VARIABLE wanted)
file(GLOB qt_catalogs ${wanted})
if(qt_catalogs)
    qt_add_resources(tare_translations qt_catalogs PREFIX /qt-i18n BASE ${qt_folder} FILES ${qt_catalogs})
endif()

add_custom_target(update_translations ${updates} COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(check_translations ${checks}
    COMMENT "Checking that every string is translated; ./dev format adds new ones to translations/"
    COMMAND_EXPAND_LISTS VERBATIM)
