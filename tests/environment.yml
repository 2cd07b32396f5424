# What only the tests need: a native compiler with sanitizers, and the C++ linters.
name: gaplab-tests
channels: [conda-forge, nodefaults]
dependencies:
  - gxx=14
  - clang-tools=22
  - clang-format=22
