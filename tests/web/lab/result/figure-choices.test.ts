import { expect, test } from "vitest";
import { FigureChoices } from "../../../../web/base/figure/choices.ts";
import { exampleFor } from "../../../../web/lab/catalogue/results.ts";
import { packView, unpackView } from "../../../../web/lab/share/link.ts";
import { tableOf } from "./support.ts";

const scenario = exampleFor("problem-1a");

test("a link carries the choices, whatever their labels hold", () => {
  const document = { scenario, original: scenario };
  const choices = new FigureChoices("", document);
  const label = '2 × "a&b=c" + 猫';
  choices.set("given", label);
  choices.set("bound", "0.25");
  expect(String(choices)).toMatch(/^[!-~]+$/);

  const view = unpackView(
    packView({ result: "problem-1a", scenario, figureChoices: String(choices) }),
  );
  const opened = new FigureChoices(view.figureChoices, document);
  expect([opened.get("given"), opened.bound]).toEqual([label, 0.25]);
});

test("an edit ends the bound and no other choice, and Undo brings it back", () => {
  const document = { scenario, original: scenario };
  const choices = new FigureChoices("bound=0.25&cell=x", document);
  document.scenario = { ...scenario, n: 2 };
  expect([String(choices), choices.bound]).toEqual(["cell=x", undefined]);
  document.scenario = scenario;
  expect(choices.bound).toBe(0.25);
});

test.each(["bound=", "bound=much", "%&=&"])("“%s” sets no bound", (text) => {
  expect(new FigureChoices(text, { scenario, original: scenario }).bound).toBeUndefined();
});

test("the exported optimum is the one for the chosen bound", async () => {
  const { rows } = await tableOf("simplex", "problem-1a", { chosen: "bound=0.05" });
  expect(rows[0].slice(0, 3)).toEqual(["optimum", expect.any(Number), expect.closeTo(0.05, 8)]);
});
