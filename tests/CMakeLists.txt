rinkside_folder(support PUBLIC cli ui Qt6::Test hwy::hwy QuaZip::QuaZip ZLIB::ZLIB)
target_precompile_headers(support PRIVATE <QtTest> <QtWidgets> <map> <set> <span> <thread>)

# Each file is one test program.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
foreach(source IN LISTS tests)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  target_precompile_headers(${name} REUSE_FROM support)
  set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 3000 ENVIRONMENT
    "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=3000000")
endforeach()
set_source_files_properties(app/ui/translation_test.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(translation_test PRIVATE
  RINKSIDE_SOURCE="${PROJECT_SOURCE_DIR}" RINKSIDE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(rinkside_benchmark ${benchmark_sources})
add_executable(rinkside_screenshots tools/screenshots.cpp)
foreach(tool rinkside_benchmark rinkside_screenshots)
  target_link_libraries(${tool} PRIVATE support)
  target_precompile_headers(${tool} REUSE_FROM support)
endforeach()

# Without libFuzzer these are only compiled, so that they stay in step with the code.
foreach(name fuzz_import fuzz_project)
  if(RINKSIDE_SANITIZE MATCHES "fuzzer")
    add_executable(${name} fuzz/${name}.cpp)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT fuzz/${name}.cpp)
  endif()
  target_link_libraries(${name} PRIVATE support)
endforeach()
