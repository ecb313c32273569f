file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json *.svg)
add_library(resources STATIC ${files})
set_target_properties(resources PROPERTIES LINKER_LANGUAGE CXX)
qt_add_resources(resources resources PREFIX / FILES ${files})
