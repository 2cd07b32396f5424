include(CMakeFindDependencyMacro)
find_dependency(Eigen3 5 NO_MODULE)
include(${CMAKE_CURRENT_LIST_DIR}/gaplabTargets.cmake)
