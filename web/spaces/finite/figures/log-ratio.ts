import { html, nothing, svg } from "lit";
import type { Claim, ClaimOutline, LogRatioLaws, TermOutline, WorkOptions } from "#package";
import { zeroIfNoise } from "#package";
import { chart, extentOf, legend, type Scale } from "../../../base/charts/chart.ts";
import { type Marker, marker, markerEntry, outlinedText } from "../../../base/charts/marks.ts";
import { drawing, notice, paragraph, plainText, widthOf } from "../../../base/charts/text.ts";
import { engine } from "../../../base/engine/client.ts";
import { chooser } from "../../../base/figure/chooser.ts";
import type { Canvas, Figure, ShownSubject, Subject } from "../../../base/figure/figure.ts";
import { isClaimInNats, measureLabel } from "../../../base/text/terms.ts";
import {
  type MeanDifference,
  type MeanPair,
  meanDifferenceOf,
  meanPairsIn,
} from "./parts/mean-difference.ts";

const lawNames = ["joint", "product"] as const;
type LawName = (typeof lawNames)[number];

/** The law of a log-ratio, when model and data are drawn together or when they are drawn apart. */
type Law = LogRatioLaws[LawName] & {
  ratio: string;
  bars: { from: number; to: number; mass: number }[];
};

interface HypothesisTest extends MeanDifference, Record<LawName, Law> {
  isInNats: boolean;
}

/** A zero-remainder result has no means of its own, so the figure shows those of its theorem. */
function theoremOf({ id }: Subject): string | undefined {
  return { "zero-remainder-14": "theorem-14", "zero-remainder-29": "theorem-29" }[id];
}

async function claimOf(subject: Subject, options: WorkOptions): Promise<[ClaimOutline, Claim]> {
  const id = theoremOf(subject);
  const outline = id ? await engine.outlineOfResult(id) : subject.outline;
  const result = id
    ? (await engine.check(subject.scenario, { ...options, results: [id] })).results[0]
    : subject.result;
  return [outline?.corrected.claims[0] as ClaimOutline, result?.claims[0] as Claim];
}

function lawOf(laws: LogRatioLaws, name: LawName): Law {
  const { numerator, denominator, bars } = laws;
  const withoutNoise = (nats: number) => zeroIfNoise(nats, 1);
  return {
    ...laws[name],
    mean: withoutNoise(laws[name].mean),
    ratio: `log(${measureLabel(numerator.name)} / ${measureLabel(denominator.name)})`,
    bars: bars.map((bar) => ({
      from: withoutNoise(bar.from),
      to: withoutNoise(bar.to),
      mass: bar[name],
    })),
  };
}

async function lawsOf(pair: MeanPair, { scenario }: Subject, options: WorkOptions) {
  const lawsOfTerm = ({ name }: TermOutline) =>
    engine.logRatioLaws(scenario, { term: name, bars: 28 }, options);
  const joint = await lawsOfTerm(pair.joint);
  const isOneRatio = pair.joint.measures[0]?.name === pair.product.measures[0]?.name;
  const product = isOneRatio ? joint : await lawsOfTerm(pair.product);
  return { joint: lawOf(joint, "joint"), product: lawOf(product, "product") };
}

function hasOneRatio({ joint, product }: HypothesisTest): boolean {
  return joint.ratio === product.ratio;
}

function ratioLabel(test: HypothesisTest): string {
  return hasOneRatio(test) ? test.joint.ratio : "each log-ratio";
}

function markerOf(test: HypothesisTest, law: LawName): Marker {
  return {
    shape: law === "joint" ? "circle" : "square",
    colour: test.colours[law],
    isHollow: law === "product",
  };
}

function lawMarks(
  test: HypothesisTest,
  law: LawName,
  place: (nats: number) => number,
  y: Scale,
): unknown {
  const { bars } = test[law];
  const colour = test.colours[law];
  if (bars.every((bar) => bar.from === bar.to)) {
    const shift = law === "joint" ? -2.5 : 2.5;
    return bars
      .filter((bar) => bar.mass > 0)
      .map((bar) => {
        const x = place(bar.from) + shift;
        return svg`<line x1=${x} x2=${x} y1=${y(0)} y2=${y(bar.mass)} stroke=${colour} stroke-width="2" />
        ${marker(x, y(bar.mass), markerOf(test, law), 0.8)}`;
      });
  }
  const steps = bars.map((bar) => `V${y(bar.mass)}H${place(bar.to)}`).join("");
  return svg`<path d="M${place(bars[0]?.from ?? 0)} ${y(0)}${steps}V${y(0)}" stroke=${colour} stroke-width="1.6"
    fill=${colour} fill-opacity=${law === "joint" ? 0.35 : 0.06} />`;
}

/** A line at each mean, and an arrow from the one that is subtracted to the other. */
function meanMarks(
  test: HypothesisTest,
  place: (nats: number) => number,
  y: Scale,
  canvas: Canvas,
): unknown {
  const level = 34;
  const lines = lawNames
    .filter((law) => Number.isFinite(test[law].mean))
    .map((law) => {
      const x = place(test[law].mean);
      return svg`<line x1=${x} x2=${x} y1=${level - 5} y2=${y(0)} stroke=${test.colours[law]} stroke-width="1.5" stroke-dasharray="4 3" />`;
    });
  const start = test[test.subtracted].mean;
  const end = test[test.subtracted === "joint" ? "product" : "joint"].mean;
  if (!Number.isFinite(end - start)) {
    return lines;
  }
  const [from, to] = [place(start), place(end)];
  const head = Math.sign(from - to) * Math.min(6, Math.abs(from - to));
  // Means of logarithms are known to about twelve decimals.
  const isRounding = Math.abs(end - start) < 1e-12;
  const label = `difference ${canvas.display.quantity(isRounding ? 0 : end - start, true)}`;
  const half = widthOf(label) / 2;
  const middle = Math.min(canvas.width - half, Math.max(half + 76, (from + to) / 2));
  return svg`${lines}<path d="M${from} ${level}H${to}m${head} -4L${to} ${level}l${head} 4" fill="none" stroke="var(--ink)" stroke-width="1.5" />
    ${outlinedText(middle, level - 11, label)}`;
}

function nonFiniteInWords(test: HypothesisTest, { display }: Canvas): string {
  const sentences = lawNames.flatMap((law) => {
    const { atMinusInfinity, atInfinity, atUndefined } = test[law];
    const parts = Object.entries({ "−∞": atMinusInfinity, "∞": atInfinity, undefined: atUndefined })
      .filter(([, mass]) => mass > 0)
      .map(([value, mass]) => `${value} with probability ${display.number(mass)}`);
    const name = law === "joint" ? "joint law" : "product";
    return parts.length > 0 ? [`Under the ${name} the log-ratio is ${parts.join(", and ")}.`] : [];
  });
  return sentences.join(" ");
}

function equationOf(
  { difference, rest, relation, isInNats }: HypothesisTest,
  { display }: Canvas,
): string {
  const [left, right] = [difference, rest].map(({ value }) => display.quantity(value, isInNats));
  if (rest.label === "") {
    return `${difference.label} = ${left} ${relation} 0`;
  }
  return relation === "="
    ? `${difference.label} = ${rest.label} = ${right}`
    : `${difference.label} = ${left}, ${relation === "≠" ? "but" : "and"} ${rest.label} = ${right}`;
}

function drawTest(test: HypothesisTest, canvas: Canvas): unknown {
  const { width, display } = canvas;
  const { joint, product } = test;
  const bars = [...joint.bars, ...product.bars];
  const convert = (nats: number) => display.convert(nats, true);
  const ends = bars.flatMap((bar) => [bar.from, bar.to]);
  const [low, high] = extentOf([...ends, joint.mean, product.mean].map(convert));
  const tallest = Math.max(0, ...bars.map((bar) => bar.mass));
  const entries = lawNames.map((law) => {
    const name = law === "joint" ? "joint law (drawn together)" : "product (drawn apart)";
    const lead = hasOneRatio(test) ? name : `${test[law].ratio}, ${law}`;
    const label = `${lead}: mean ${display.quantity(test[law].mean, true)}`;
    return markerEntry(label, markerOf(test, law));
  });
  const equation = equationOf(test, canvas);
  const frame = {
    width,
    height: 226,
    description: plainText(
      `The law of ${ratioLabel(test)}. ${entries.map(({ label }) => label).join("; ")}.`,
    ),
    x: {
      label: `${ratioLabel(test)}, in ${display.unit}`,
      values: [low - (high - low) / 25, high + (high - low) / 25],
    },
    y: { label: "probability", values: [0, Math.min(1, tallest * 1.15)] },
  };
  const plot = chart(frame, (x, y) => {
    const place = (nats: number) => x(convert(nats));
    return [
      lawMarks(test, "product", place, y),
      lawMarks(test, "joint", place, y),
      meanMarks(test, place, y, canvas),
    ];
  });
  return html`${bars.length > 0 ? plot : nothing}${legend(entries, width)}
    ${drawing(paragraph(equation, width, { isBold: true }), width, equation)}
    ${notice(nonFiniteInWords(test, canvas))}`;
}

/** Two laws of one ratio share their rows. Those of two ratios have a set of rows each. */
function rowsOf(test: HypothesisTest, { display }: ShownSubject): (string | number)[][] {
  const groups = hasOneRatio(test) ? [lawNames] : lawNames.map((name) => [name] as const);
  return groups.flatMap((names: readonly LawName[]) => {
    const { ratio, bars } = test[names[0] ?? "joint"];
    const inUnit = (nats: number) => display.convert(nats, true);
    const row = (
      from: string | number,
      to: string | number,
      cell: (law: Law) => number | undefined,
    ) => [
      plainText(ratio),
      from,
      to,
      ...lawNames.map((name) => (names.includes(name) ? (cell(test[name]) ?? "") : "")),
    ];
    return [
      row(-Infinity, -Infinity, (law) => law.atMinusInfinity),
      ...bars.map(({ from, to }, index) =>
        row(inUnit(from), inUnit(to), (law) => law.bars[index]?.mass),
      ),
      row(Infinity, Infinity, (law) => law.atInfinity),
      row("undefined", "", (law) => law.atUndefined),
      row(display.heading("mean", true), "", (law) => inUnit(law.mean)),
    ];
  });
}

export default {
  title: "The hypothesis test",

  suits(subject) {
    const hasMeans = subject.outline.corrected.claims.some(
      (claim) => meanPairsIn(claim).length > 0,
    );
    return hasMeans || theoremOf(subject) !== undefined;
  },

  async load(subject, options) {
    const [outline, claim] = await claimOf(subject, options);
    const tests = meanPairsIn(outline).map(async (pair) => ({
      ...meanDifferenceOf(outline, claim, pair),
      ...(await lawsOf(pair, subject, options)),
      isInNats: isClaimInNats(outline),
    }));
    return Promise.all(tests);
  },

  draw: (tests, canvas) =>
    chooser(canvas.choices, {
      name: "statistic",
      label: "HypothesisTest statistic",
      options: tests.map((test) => plainText(ratioLabel(test))),
      usual: 0,
      draw: (index) => drawTest(tests[index] as HypothesisTest, canvas),
    }),

  caption: (tests) =>
    tests.every(hasOneRatio)
      ? "The log-likelihood ratio has one law when model and data are drawn together, and another when they are drawn apart; the result measures how far its mean moves."
      : "As printed, the two means are those of different log-likelihood ratios: one with model and data drawn together, the other with them drawn apart.",

  table: (tests, subject) => ({
    columns: [
      "statistic",
      ...["from", "to"].map((end) => subject.display.heading(end, true)),
      "joint law",
      "product",
    ],
    rows: tests.flatMap((test) => rowsOf(test, subject)),
  }),
} satisfies Figure<HypothesisTest[]>;
