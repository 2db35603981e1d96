tare_layer(platform errors.cpp file.cpp folder.cpp walk.cpp EFFORT O1 USES base LIBRARIES ${CMAKE_DL_LIBS})
if(WIN32)
    target_sources(tare_platform PRIVATE
        windows/errors.cpp windows/file.cpp windows/folder.cpp windows/process.cpp windows/win32.cpp)
    target_link_libraries(tare_platform PRIVATE advapi32 shell32 shlwapi)
else()
    target_sources(tare_platform PRIVATE
        posix/attributes.cpp posix/errors.cpp posix/file.cpp posix/folder.cpp posix/process.cpp)
endif()
