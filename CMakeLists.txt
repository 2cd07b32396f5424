cmake_minimum_required(VERSION 3.25)
project(gaplab VERSION 0.1.0 LANGUAGES CXX)

option(GAPLAB_TESTS "Build the core's tests" OFF)
option(GAPLAB_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
# Most of a file's compile time goes into parsing Eigen and the standard library again.
option(CMAKE_UNITY_BUILD "Compile many files as one" ON)

set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Never add -ffast-math: infinities and NaN carry meaning here.
add_compile_options(-Wall -Wextra)
if(EMSCRIPTEN)
  # Eigen vectorises doubles only when it sees an SSE flag.
  add_compile_options(-msimd128 -msse4.2 -fwasm-exceptions)
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()
if(GAPLAB_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm/bindings)
endif()
if(GAPLAB_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
  add_subdirectory(tests/benchmark)
endif()
