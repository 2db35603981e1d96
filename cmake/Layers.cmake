file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/../packaging/windows/definitions.txt TARE_WINDOWS_DEFINITIONS)

# Warnings and definitions for every target of ours.
function(tare_configure target)
    target_compile_definitions(${target} PRIVATE QT_NO_CAST_FROM_ASCII QT_NO_KEYWORDS)
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/W4,-Wall> -Wextra -Wpedantic -Wshadow -Wconversion
                                             -Wno-missing-field-initializers)
    if(WIN32)
        target_compile_definitions(${target} PRIVATE ${TARE_WINDOWS_DEFINITIONS})
    endif()
    get_target_property(type ${target} TYPE)
    if(type STREQUAL EXECUTABLE AND TARGET tare_windows_program)
        target_link_libraries(${target} PRIVATE tare_windows_program)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${TARE_WERROR})
endfunction()

# tare_module(NAME SOURCES...): a library for loadModuleFunction().
function(tare_module name)
    add_library(${name} MODULE ${ARGN})
    set_target_properties(${name} PROPERTIES PREFIX lib)
endfunction()

# tare_layer(NAME SOURCES... [USES layers...] [LIBRARIES private libraries...])
#
# Makes the library tare_NAME from src/NAME. Its headers are included as "NAME/file.h", through a folder that holds
# only a link to src/NAME. So a layer can include just the layers that it USES.
function(tare_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
    set(headers ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${headers})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${headers}/${name} SYMBOLIC RESULT linked)
    if(NOT linked EQUAL 0) # no links here: the arrows go unchecked
        set(headers ${PROJECT_SOURCE_DIR}/src)
    endif()

    add_library(tare_${name} STATIC ${arg_UNPARSED_ARGUMENTS})
    list(TRANSFORM arg_USES PREPEND tare_)
    target_include_directories(tare_${name} PUBLIC ${headers})
    target_link_libraries(tare_${name} PUBLIC ${arg_USES} PRIVATE ${arg_LIBRARIES})
    tare_configure(tare_${name})
    # Reading the same headers again for each file would more than double the time of the build and of clang-tidy.
    set_target_properties(tare_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
endfunction()
