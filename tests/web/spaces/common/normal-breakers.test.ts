import { expect, test } from "vitest";
import { gallery } from "../../../../web/lab/catalogue/gallery.ts";
import { breakHypothesis } from "../../../../web/lab/result/break-hypothesis.ts";
import { outlines, resultOn } from "../../content/support.ts";
import { wave } from "../regression/support.ts";

/** These hold for all normal measures with a density, or say which space a result is about. */
const unbreakable = /^(iid|orderBlind|\w+Space|\w+_continuous_P[12]_P[12])$/;

const firstOfEachName = new Map(
  outlines
    .flatMap(({ id, corrected }) => corrected.hypotheses.map((hypothesis) => ({ id, hypothesis })))
    .filter(({ hypothesis }) => !unbreakable.test(hypothesis.name))
    .toReversed()
    .map((pair) => [pair.hypothesis.name, pair]),
);

async function namesThatLeave(start, excused: RegExp): Promise<string[]> {
  const names: string[] = [];
  for (const [name, { id, hypothesis }] of firstOfEachName) {
    if (excused.test(name)) {
      continue;
    }
    const broken = await breakHypothesis(id, hypothesis, start);
    const stays = broken?.scenario.title === start.title;
    const found = stays && (await resultOn(broken.scenario, id)).hypotheses;
    if (!found || found.find((each) => each.name === name).met) {
      names.push(name);
    }
  }
  return names.sort();
}

test("Break it stays on the reader's Gaussian mean, unless it is to remove a Gibbs measure", async () => {
  const excused = /tiltExists_Gibbs|bayesTemperature/;
  expect(await namesThatLeave(gallery.get("gaussian-plane"), excused)).toEqual([]);
});

test("Break it stays on the reader's regression, unless a Gibbs measure has a normal reference", async () => {
  expect(await namesThatLeave(wave, /tiltExists_Gibbs(PTheta|W|P1|P2|Mix)$/)).toEqual([]);
});
