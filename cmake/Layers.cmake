file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/../packaging/windows/definitions.txt TARE_WINDOWS_DEFINITIONS)

# Warnings and definitions for every target of ours.
function(tare_configure target)
    target_compile_definitions(${target} PRIVATE QT_NO_CAST_FROM_ASCII QT_NO_KEYWORDS)
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/W4,-Wall> -Wextra -Wpedantic -Wshadow -Wconversion
                                             -Wno-missing-field-initializers)
    # GCC takes moving an empty absl::InlinedVector for a use of its unset items.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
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

# tare_build_quickly(TARGET HEADERS EFFORT)
#
# Gives the target the precompiled cmake/HEADERS.h, and says how hard a release build optimises it. Going from -O3 to -O1
# halves the time of a build, so code gets more only if tensor data or a large index passes through it.
function(tare_build_quickly target headers effort)
    if(TARE_SANITIZE)
        set(effort Og)
    endif()
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-${effort}>)
    endif()
    if(effort MATCHES "O[23]") # these change settings that a precompiled header has to share
        return()
    endif()
    set(file ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${headers}.h)
    target_link_libraries(${target} PRIVATE $<COMPILE_ONLY:absl::inlined_vector>)
    if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU OR MINGW) # the others want the very same flags for a shared one
        target_precompile_headers(${target} PRIVATE ${file})
        return()
    endif()
    if(NOT TARGET tare_${headers})
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
        add_library(tare_${headers} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
        target_precompile_headers(tare_${headers} PRIVATE ${file})
        target_link_libraries(tare_${headers} PRIVATE absl::inlined_vector $<$<STREQUAL:${headers},widgetheaders>:Qt6::Widgets>)
        target_compile_options(tare_${headers} PRIVATE $<$<CONFIG:Release>:-Og>)
        tare_configure(tare_${headers})
    endif()
    target_compile_options(${target} PRIVATE -fPIC) # as the headers were, also in a program
    target_precompile_headers(${target} REUSE_FROM tare_${headers})
endfunction()

# tare_layer(NAME [SOURCES...] [EFFORT O1] [HEADERS stdheaders] [USES layers...] [LIBRARIES private libraries...])
#
# Makes the library tare_NAME from src/NAME: by default from all its sources but those of programs. Its headers are
# included as "NAME/file.h", through a folder that holds only a link to src/NAME. So a layer can include only the layers
# that it USES, and those that they use.
function(tare_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EFFORT;HEADERS" "USES;LIBRARIES")
    set(headers ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${headers})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${headers}/${name} SYMBOLIC RESULT linked)
    if(NOT linked EQUAL 0) # no links here: the arrows go unchecked
        set(headers ${PROJECT_SOURCE_DIR}/src)
    endif()

    if(NOT arg_UNPARSED_ARGUMENTS)
        file(GLOB_RECURSE arg_UNPARSED_ARGUMENTS CONFIGURE_DEPENDS *.cpp)
        list(FILTER arg_UNPARSED_ARGUMENTS EXCLUDE REGEX "/(main|reference)\\.cpp$")
    endif()
    add_library(tare_${name} STATIC ${arg_UNPARSED_ARGUMENTS})
    list(TRANSFORM arg_USES PREPEND tare_)
    target_include_directories(tare_${name} PUBLIC ${headers})
    target_link_libraries(tare_${name} PUBLIC ${arg_USES} PRIVATE ${arg_LIBRARIES})
    tare_configure(tare_${name})
    if(NOT arg_HEADERS)
        set(arg_HEADERS stdheaders)
    endif()
    if(arg_EFFORT)
        tare_build_quickly(tare_${name} ${arg_HEADERS} ${arg_EFFORT})
    endif()
    # Reading the same headers again for each file would more than double the time of the build and of clang-tidy.
    set_target_properties(tare_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
endfunction()
