import { beforeEach, describe, expect, test, vi } from "vitest";
import { refute } from "#package";
import { Display } from "../../../../web/base/ui/display.ts";
import { amountText } from "../../../../web/features/conjectures/amounts.ts";
import { judgeClaim, parseClaim, sideTexts } from "../../../../web/features/conjectures/claim.ts";
import { huntAnswer } from "../../../../web/features/conjectures/hunt-answer.ts";
import { galleryExample } from "../../../../web/lab/catalogue/gallery.ts";

const untested = await refute("gen <= -1", { given: "corollary-41", cases: 100 });
const fruitless = await refute("gen <= 1", { cases: 100 });
const cancelled = { ...fruitless, cancelled: true };

describe("a hunt's headline", () => {
  test.each([
    ["Not tested on any of the 100 cases", untested, false],
    ["The claim fails on the example on show", untested, true],
    ["No counterexample in 100 cases", fruitless, false],
    ["The claim fails on the example on show", fruitless, true],
    ["Cancelled after 100 cases", cancelled, false],
    ["The claim fails on the example on show", cancelled, true],
  ])("is “%s” (%#)", (start, found, failsOnExample) => {
    const { headline, summary, details } = huntAnswer(found, failsOnExample);
    expect(headline + summary).toContain(start);
    expect(summary + details.join(" ")).toContain("100 cases");
  });
});

describe("with bits chosen", () => {
  const bits = new Display();
  bits.set({ unit: "bits" });

  test("λ times information is the same in both units", () => {
    expect(amountText(Math.LN2, "information", bits)).toBe("1 bits (0.6931 nats)");
    expect(amountText(2, "temperature", bits)).toBe("1.386 per bit (2 per nat)");
    expect(amountText(2, "temperature", new Display())).toBe("2");
    expect(amountText("inf", "information", bits)).toBe("∞");
  });

  test.each([
    ["mutual <= lautum", true],
    ["mutual ≤ n * ln(2)", true],
    ["gen / lambda >= mutual", true],
    ["mutual", true],
    ["$mutual \\le \\frac{1}{2} lautum$", true],
    ["|gen|² ≤ 2n min(mutual; 0,5)", false],
    ["gen <= mutual", false],
    ["gen <= lambda * mutual", false],
    ["gen <= sqrt(mutual / (2 * n))", false],
  ])("the sides of %s are converted: %s", async (claim, isConverted) => {
    const judged = await judgeClaim(await parseClaim(claim), galleryExample("bent-coin"), {});
    const inNats = sideTexts(judged, new Display());
    const expected = inNats.map((side) =>
      isConverted ? expect.stringContaining(` bits (${side})`) : side,
    );
    expect(sideTexts(judged, bits)).toEqual(expected);
  });
});

describe("the saved workbench", () => {
  const stored = new Map();
  const openTab = () => {
    vi.resetModules();
    return import("../../../../web/features/conjectures/saved-workbench.ts");
  };
  const type = (tab, ...texts) => {
    for (const text of texts) {
      tab.savedWorkbench.update((state) => tab.withTyping(state, text));
    }
  };

  beforeEach(() => {
    stored.clear();
    vi.stubGlobal("localStorage", {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, text) => stored.set(key, text),
    });
  });

  test("opens as it was stored before it had the hunt's settings", async () => {
    const old = { version: 1, claim: "gen = 0", from: "theorem-14", fromClaim: 0, typed: "n" };
    stored.set("gaplab:workbench", JSON.stringify(old));
    expect((await openTab()).savedWorkbench.value).toMatchObject({
      ...old,
      hunt: { assumptions: { iid: true, gibbs: false }, keepsGiven: true, seed: "1" },
    });
  });

  test("merges what two tabs change", async () => {
    const [first, second] = [await openTab(), await openTab()];
    first.setAssumption("iid", false);
    second.setAssumption("gibbs", true);
    type(first, "gen <= 1");
    second.changeHunt({ seed: "7" });
    type(second, "mutual >= 0");
    expect((await openTab()).savedWorkbench.value).toMatchObject({
      claim: "mutual >= 0",
      typedEarlier: ["gen <= 1"],
      hunt: { assumptions: { iid: false, gibbs: true }, seed: "7" },
    });
  });

  test("keeps a typed claim that is replaced, but not every keystroke", async () => {
    const tab = await openTab();
    type(tab, "gen <= 1", "gen <= 11", "gen <= 1", "gen <= 2");
    expect(tab.savedWorkbench.value.typedEarlier).toEqual([]);
    tab.changeWorkbench({ claim: "gen >= 0" });
    type(tab, "gen >= 0.", "gen >= 0.1", "m");
    expect((await openTab()).savedWorkbench.value.typedEarlier).toEqual(["gen >= 0.1", "gen <= 2"]);
  });
});
