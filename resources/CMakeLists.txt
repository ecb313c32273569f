file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json *.svg)
add_library(resources STATIC ${files})
set_target_properties(resources PROPERTIES LINKER_LANGUAGE CXX)
qt_add_resources(resources resources PREFIX / FILES ${files})

# The manual in the Help menu.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
