import { expect, test } from "vitest";
import { percent } from "../../../../web/base/ui/percent.ts";

test.each([
  [0, "0%"],
  [1e-30, "<1%"],
  [0.0049, "<1%"],
  [0.005, "1%"],
  [2 / 3, "67%"],
  [0.996, ">99%"],
  [0.7 + 0.2 + 0.1, "100%"],
  [1, "100%"],
])("%d reads as %s", (share, text) => {
  expect(percent(share)).toBe(text);
});
