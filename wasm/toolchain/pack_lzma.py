"""Compresses standard input to standard output, in the .lzma format that lzma1 reads."""

import lzma
import sys

# WebAssembly has no alignment to learn from (pb), and its bytes depend much on the one before (lc).
# The page allocates the dictionary, so it is not much larger than the module.
settings = {
    "id": lzma.FILTER_LZMA1,
    "preset": 9 | lzma.PRESET_EXTREME,
    "dict_size": 2**20,
    "lc": 4,
    "pb": 0,
}
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), lzma.FORMAT_ALONE, filters=[settings]))
