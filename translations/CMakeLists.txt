add_custom_command(OUTPUT rinkside_fr.qm DEPENDS rinkside_fr.ts
  COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/rinkside_fr.ts -qm rinkside_fr.qm)
add_library(translations STATIC rinkside_fr.ts)
set_target_properties(translations PROPERTIES LINKER_LANGUAGE CXX)
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
  FILES ${CMAKE_CURRENT_BINARY_DIR}/rinkside_fr.qm)

add_custom_target(update-translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND Qt6::lupdate -no-obsolete -locations none -I . app -ts translations/rinkside_fr.ts)
