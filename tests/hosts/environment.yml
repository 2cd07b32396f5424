# The tools that lecturers write their notes with.
name: gaplab-hosts
channels: [conda-forge, nodefaults]
dependencies:
  - pandoc=3
  - python=3.13
  - sphinx=8
  - myst-parser=4
  - mathjax=3
