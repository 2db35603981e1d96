# The desktop's files, a tarball and a .deb.
if(TARE_HOMEPAGE)
    set(homepage_element "<url type=\"homepage\">${TARE_HOMEPAGE}</url>")
endif()
string(TIMESTAMP today %Y-%m-%d UTC)
configure_file(linux/metainfo.xml.in metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/metainfo.xml DESTINATION share/metainfo RENAME ${TARE_APP_ID}.metainfo.xml)
install(FILES linux/tare.desktop DESTINATION share/applications RENAME ${TARE_APP_ID}.desktop)
install(FILES linux/mime.xml DESTINATION share/mime/packages RENAME ${TARE_APP_ID}.xml)
install(FILES ${resources}/tare.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${TARE_APP_ID}.svg)
foreach(size 48 256)
    install(FILES ${resources}/tare-${size}.png DESTINATION share/icons/hicolor/${size}x${size}/apps
            RENAME ${TARE_APP_ID}.png)
endforeach()
install(FILES ../LICENSE DESTINATION ${TARE_DOCS} RENAME copyright)

set(CPACK_GENERATOR TXZ)
if(NOT TARE_CUDA)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER ${CPACK_PACKAGE_VENDOR})
set(CPACK_DEBIAN_PACKAGE_SECTION science)
string(REPLACE x86_64 amd64 architecture ${processor}) # CPack would ask dpkg, which not every Linux has
string(REPLACE aarch64 arm64 CPACK_DEBIAN_PACKAGE_ARCHITECTURE ${architecture})
# All libraries come along, but the description of fonts and keyboards is the system's.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.34), fontconfig-config, xkb-data, libx11-data")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Tare opens PyTorch and safetensors checkpoints without running the code in
them, shows what is inside, and writes the file that people ship. It is a
desktop app (tare-gui) and a command line (tare).")
