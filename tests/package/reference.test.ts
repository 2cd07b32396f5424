import { check, readNumber } from "gaplab";
import { test } from "vitest";
import { expectReport, referenceCases } from "./reference.ts";

const finiteCases = referenceCases.filter(({ scenario }) => scenario.space !== "gaussian");

test.each(finiteCases)("$name agrees term by term", async (expected) => {
  const { gibbs, worstCase } = expected.scenario;
  const temperatures = [readNumber(gibbs.lambda), readNumber(worstCase.beta)];
  expectReport(await check(expected.scenario), expected, temperatures);
});
