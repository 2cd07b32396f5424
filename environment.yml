# The build toolchain. `npm start` creates it in the user's cache folder.
name: gaplab
channels: [conda-forge, nodefaults]
dependencies:
  # The package of Emscripten 4.0.9 pins a Binaryen too old for -O2.
  - emscripten=3.1.58
  - python=3.13
  - nodejs=22
  # Eigen 3.4's vectorised exp(-inf) is not 0, which destroys supports.
  - eigen=5.0.1
  - doctest=2.5
  - cmake=4
  - ninja=1.13
