# Eigen 3.4's vectorised exp(-inf) is not 0, which destroys supports.
find_package(Eigen3 5 REQUIRED NO_MODULE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS gaplab/*.cpp)
add_library(gaplab_core STATIC ${sources})
add_library(gaplab::core ALIAS gaplab_core)
set_target_properties(gaplab_core PROPERTIES EXPORT_NAME core)
target_compile_features(gaplab_core PUBLIC cxx_std_20)
target_include_directories(gaplab_core PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>)
target_link_libraries(gaplab_core PUBLIC Eigen3::Eigen)

if(EMSCRIPTEN)
  # The module is downloaded, so only the code that runs for every cell is compiled for speed.
  set(hot_files algorithm finite_space condition_watch cross_sum data_law dataset_stream exponential integrals joint_law
    joint_table measure moment_sums outcome problem risk_tilter summand tilt walk)
  list(JOIN hot_files "|" hot_pattern)
  set(cold_sources ${sources})
  list(FILTER cold_sources EXCLUDE REGEX "/(measures|learning|spaces/finite)/(${hot_pattern})\\.cpp$")
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz)
  # Nothing is thrown while statements are declared or worded, so they need no clean-up code.
  set(wording_sources ${sources})
  list(FILTER wording_sources INCLUDE REGEX "/(results/paper/.*|language|outline|notation|condition)\\.cpp$")
  set_property(SOURCE ${wording_sources} APPEND PROPERTY COMPILE_OPTIONS -fignore-exceptions)
else()
  include(CMakePackageConfigHelpers)
  set(package_folder lib/cmake/gaplab)
  write_basic_package_version_file(gaplabConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
  install(TARGETS gaplab_core EXPORT gaplabTargets)
  install(DIRECTORY gaplab DESTINATION include FILES_MATCHING PATTERN *.hpp)
  install(EXPORT gaplabTargets NAMESPACE gaplab:: DESTINATION ${package_folder})
  install(FILES gaplabConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/gaplabConfigVersion.cmake
    DESTINATION ${package_folder})
endif()
