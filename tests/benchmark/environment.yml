name: gaplab-benchmark
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.13
  - numpy=2
