# The app bundle, in a disk image with a link to Applications.
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION Tare.app/Contents)
install(FILES ${resources}/tare.icns DESTINATION ${TARE_DATA})

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME "Tare ${PROJECT_VERSION}")
set(CPACK_DMG_FORMAT ULFO)
