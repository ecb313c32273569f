rinkside_folder(io PUBLIC analysis resources Qt6::Core PRIVATE QuaZip::QuaZip ZLIB::ZLIB ICU::uc ICU::i18n ${CSV_LIBRARY})
target_precompile_headers(io PRIVATE <QtCore> <algorithm> <functional> <map> <set> <span> <unordered_map>)

rinkside_folder(charts PUBLIC io Qt6::Gui PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(charts PRIVATE <QtCore> <QPainter> <algorithm> <deque> <functional> <map> <mutex> <set> <span> <stop_token>)

rinkside_folder(cli PUBLIC charts)

rinkside_folder(document PUBLIC io Qt6::Gui)

rinkside_folder(ui PUBLIC charts document translations Qt6::Widgets Qt6::DBus)
target_precompile_headers(ui PRIVATE <QtWidgets> <deque> <map> <mutex> <set> <span> <thread> <unordered_map>)
set_target_properties(document ui PROPERTIES AUTOMOC ON)

add_executable(rinkside main.cpp)
target_link_libraries(rinkside PRIVATE cli ui)
