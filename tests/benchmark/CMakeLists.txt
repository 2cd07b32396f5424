add_executable(native_terms EXCLUDE_FROM_ALL native_terms.cpp)
target_link_libraries(native_terms PRIVATE gaplab::core)
