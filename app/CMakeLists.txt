rinkside_folder(text PUBLIC results Qt6::Core)
target_precompile_headers(text PRIVATE <QtCore> <algorithm> <functional> <map> <set> <span> <unordered_map>)

rinkside_folder(files PUBLIC text resources PRIVATE QuaZip::QuaZip ZLIB::ZLIB)
rinkside_folder(import PUBLIC files PRIVATE ICU::uc ICU::i18n ${CSV_LIBRARY})
target_include_directories(import SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
rinkside_folder(project PUBLIC import PRIVATE QuaZip::QuaZip)
foreach(folder files import project)
  target_precompile_headers(${folder} PRIVATE <QtCore> <algorithm> <functional> <map> <set> <span> <unordered_map>)
endforeach()

rinkside_folder(charts PUBLIC project Qt6::Gui PRIVATE Qt6::Svg)
target_precompile_headers(charts PRIVATE <QtCore> <QPainter> <algorithm> <deque> <functional> <map> <mutex> <set> <span> <stop_token>)

rinkside_folder(cli PUBLIC charts)

rinkside_folder(document PUBLIC project Qt6::Gui)

rinkside_folder(ui PUBLIC charts document translations Qt6::Widgets)
if(LINUX AND Qt6_VERSION VERSION_LESS 6.5)
  find_package(Qt6 REQUIRED COMPONENTS DBus)
  target_link_libraries(ui PRIVATE Qt6::DBus)
  target_compile_definitions(ui PUBLIC RINKSIDE_SETTINGS_PORTAL)
endif()
target_precompile_headers(ui PRIVATE <QtWidgets> <deque> <map> <mutex> <set> <span> <thread> <unordered_map>)
set_target_properties(document ui PROPERTIES AUTOMOC ON)

add_executable(rinkside main.cpp)
target_link_libraries(rinkside PRIVATE cli ui)
# Debian 12's own C++ library is older than the compiler's, so the program carries what it uses of that.
if(LINUX AND NOT RINKSIDE_SANITIZE)
  target_link_options(rinkside PRIVATE -static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
endif()
set_source_files_properties(charts/report.cpp cli/command_line.cpp project/saving/project_file.cpp ui/menus.cpp
  PROPERTIES COMPILE_DEFINITIONS RINKSIDE_VERSION="${PROJECT_VERSION}")
