find_package(doctest REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${sources})
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(core_tests PRIVATE gaplab::core doctest::doctest)
target_include_directories(core_tests PRIVATE .)
target_compile_definitions(core_tests PRIVATE DOCTEST_CONFIG_TREAT_CHAR_STAR_AS_STRING)
# The tests spend their time in the core, so optimising their own code only slows the build.
target_compile_options(core_tests PRIVATE -O0)
if(EMSCRIPTEN)
  target_compile_definitions(core_tests PRIVATE DOCTEST_CONFIG_NO_POSIX_SIGNALS)
  target_link_options(core_tests PRIVATE -O0 -sEXIT_RUNTIME
    --pre-js ${CMAKE_CURRENT_SOURCE_DIR}/pass-environment.js)
  # The project's package.json would make Node read a .js file as a module.
  set_target_properties(core_tests PROPERTIES SUFFIX .cjs)
endif()
add_test(NAME core COMMAND core_tests)
