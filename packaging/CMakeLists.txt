include(GNUInstallDirs)
set(id org.rinkside.Rinkside)

add_custom_command(OUTPUT rinkside.1.gz changelog.gz DEPENDS rinkside.1 ../CHANGELOG.md
  COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/rinkside.1 > rinkside.1.gz
  COMMAND gzip -9nc ${PROJECT_SOURCE_DIR}/CHANGELOG.md > changelog.gz)
add_custom_target(packed-docs ALL DEPENDS rinkside.1.gz changelog.gz)

set(docs ${CMAKE_INSTALL_DATADIR}/doc/rinkside)
install(TARGETS rinkside)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../resources/icons/rinkside.svg RENAME ${id}.svg
  DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rinkside.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz copyright ../README.md DESTINATION ${docs})
install(DIRECTORY ../docs DESTINATION ${docs})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rinkside)
set(CPACK_PACKAGE_CONTACT "The Rinkside maintainers <maintainers@rinkside.example>")
set(CPACK_PACKAGE_DESCRIPTION "Rinkside fits models of hockey fights and games to a CSV file, and draws forest
plots, residuals and simulated standings while its sampler runs.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which the linker cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
