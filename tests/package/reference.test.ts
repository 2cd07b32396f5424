import { check, readNumber } from "gaplab";
import { test } from "vitest";
import { expectReport, referenceCases } from "./reference.ts";

test.each(referenceCases)("$name agrees term by term", async (expected) => {
  const { gibbs, worstCase } = expected.scenario;
  const temperatures = [readNumber(gibbs.lambda), readNumber(worstCase.beta)];
  expectReport(await check(expected.scenario), expected, temperatures);
});
