cmake_minimum_required(VERSION 4.4)
project(Rinkside VERSION 0.2.0 DESCRIPTION "Bayesian hockey models, by pointing and clicking" LANGUAGES C CXX)

# The newest packaged cross compiler for arm64 is GCC 15, which is enough for the engine.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16 AND NOT CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "Rinkside needs GCC 16 or later, and this is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and ccache cannot follow the scan
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "")
endif()

set(RINKSIDE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")
if(RINKSIDE_SANITIZE)
  add_compile_options(-fsanitize=${RINKSIDE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${RINKSIDE_SANITIZE})
endif()
if(NOT MSVC)
  add_compile_options(-Wall -Wextra)
endif()

# Each folder is one library, made of the files in it. Headers are named from the project's root.
function(rinkside_folder name)
  cmake_parse_arguments(FOLDER "" "" "PUBLIC;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${FOLDER_PUBLIC} PRIVATE ${FOLDER_PRIVATE})
endfunction()

find_package(Threads REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE) # 3.4 or later; its own check of versions takes 5 to be another library
find_package(Boost 1.74 REQUIRED NO_MODULE)
find_package(hwy 1.0 REQUIRED)
add_subdirectory(engine)

option(RINKSIDE_ENGINE_ONLY "Build only the engine and its check of the kernels, which need no Qt" OFF)
add_executable(rinkside_kernels EXCLUDE_FROM_ALL tests/tools/kernels.cpp)
target_link_libraries(rinkside_kernels PRIVATE results hwy::hwy)
if(RINKSIDE_ENGINE_ONLY)
  return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Test LinguistTools)
find_package(QuaZip-Qt6 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(packaging)

option(BUILD_TESTING "Build the tests, benchmarks and tools" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
