# `cpack` in the build folder makes a .tar.gz and, where the tools for one are, a .deb.

install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES test/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/test OPTIONAL)
install(FILES test/bench/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/test/bench OPTIONAL)

set(CPACK_GENERATOR TGZ)
find_program(SHLIBDEPS_PROGRAM dpkg-shlibdeps)
find_program(FILE_PROGRAM file)
if(SHLIBDEPS_PROGRAM AND FILE_PROGRAM)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The judge-trio authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Solutions to vs. DEGwer, AOJ 1158 and AOJ 1024, with their sources, and a judge for each.")
include(CPack)
