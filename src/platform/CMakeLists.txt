if(NOT UNIX)
    message(FATAL_ERROR "src/platform has system calls for Linux and macOS only.")
endif()
tare_layer(platform attributes_posix.cpp file_posix.cpp process_posix.cpp USES checkpoint LIBRARIES ${CMAKE_DL_LIBS})
