# cpack makes a tarball and a .deb of what cmake --install would install.
set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_FILE_NAME taut-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Taut authors")
set(CPACK_PACKAGE_DESCRIPTION "The taut command, and the libraries and headers for C++ and C.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "libfmt-dev, libjpeg-dev, libpng-dev, libpugixml-dev, libtiff-dev, libyaml-cpp-dev, libzstd-dev, xdg-utils, zlib1g-dev")

include(CPack)
