# English needs a catalog too, for its plurals. `./dev format` updates it from the sources.
set(catalog ${CMAKE_CURRENT_SOURCE_DIR}/tare_en.ts)

qt_add_lrelease(TS_FILES ${catalog} LRELEASE_TARGET tare_lrelease QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
add_library(tare_translations STATIC)
target_link_libraries(tare_translations PRIVATE Qt6::Core)
set_target_properties(tare_translations PROPERTIES LINKER_LANGUAGE CXX)
qt_add_resources(tare_translations catalogs PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
add_dependencies(tare_translations tare_lrelease)

set(lupdate Qt6::lupdate -silent -pluralonly -locations none -no-obsolete
    -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=TARE_TR_CONTEXT
    -I ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/ui -ts)
add_custom_target(update_translations COMMAND ${lupdate} ${catalog} VERBATIM)
add_custom_target(check_translations
    COMMAND ${CMAKE_COMMAND} -E copy ${catalog} fresh_en.ts
    COMMAND ${lupdate} fresh_en.ts
    COMMAND ${CMAKE_COMMAND} -E compare_files ${catalog} fresh_en.ts
    COMMAND Qt6::lrelease -silent -fail-on-unfinished fresh_en.ts
    COMMENT "Checking that tare_en.ts is complete; ./dev format updates it"
    VERBATIM)
