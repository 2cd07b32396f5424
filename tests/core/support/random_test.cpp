#include "gaplab/support/random.hpp"

#include <doctest/doctest.h>

TEST_CASE("seeds give SplitMix64's sequence for good") {
  gaplab::Random random(0);
  CHECK(random.bits() == 0xe220a8397b1dcdafU);
  CHECK(random.bits() == 0x6e789e6aa1b965f4U);
  CHECK(random.bits() == 0x06c45d188009454fU);
}
