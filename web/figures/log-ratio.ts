import { html, nothing, svg } from "lit";
import type { LogRatioLaws } from "#wasm/figures/index.ts";
import type { Claim, ClaimOutline, WorkOptions } from "#wasm/index.ts";
import { engine } from "../engine/client.ts";
import { chart, extentOf, legend, type Scale } from "../kit/chart.ts";
import type { Canvas, Figure, Subject } from "../kit/figure.ts";
import { isClaimInNats, measureLabel } from "../kit/terms.ts";
import { chooser } from "./parts/chooser.ts";
import { haloed, type Marker, marker, markerEntry } from "./parts/marks.ts";
import { isOnFiniteSpace } from "./parts/sides.ts";
import { meanPairsIn, type Reading, readingOf } from "./parts/test-reading.ts";
import { drawing, notice, paragraph, plain, widthOf } from "./parts/text.ts";

interface Test extends Reading {
  laws: LogRatioLaws;
  isInNats: boolean;
}

const lawNames = ["joint", "product"] as const;
type LawName = (typeof lawNames)[number];

/** Statements that lack the two means themselves, and the result whose test they are about. */
function parentOf({ id, asPrinted }: Subject): string | undefined {
  if (id.startsWith("zero-remainder-")) {
    return id.replace("zero-remainder", "theorem");
  }
  return asPrinted && id === "corollary-13" ? id : undefined;
}

async function claimOf(subject: Subject, options: WorkOptions): Promise<[ClaimOutline, Claim]> {
  const id = parentOf(subject);
  const outline = id ? (await engine.catalogue()).find((each) => each.id === id) : subject.outline;
  const result = id
    ? (await engine.check(subject.scenario, { ...options, results: [id] })).results[0]
    : subject.result;
  return [outline?.corrected.claims[0] as ClaimOutline, result?.claims[0] as Claim];
}

function ratioLabel({ numerator, denominator }: LogRatioLaws): string {
  return `log(${measureLabel(numerator.name)} / ${measureLabel(denominator.name)})`;
}

function lookOf(test: Test, law: LawName): Marker {
  return {
    shape: law === "joint" ? "circle" : "square",
    colour: test.colours[law],
    isHollow: law === "product",
  };
}

function lawMarks(test: Test, law: LawName, place: (nats: number) => number, y: Scale): unknown {
  const { bars } = test.laws;
  const colour = test.colours[law];
  if (bars.every((bar) => bar.from === bar.to)) {
    const shift = law === "joint" ? -2.5 : 2.5;
    return bars
      .filter((bar) => bar[law] > 0)
      .map((bar) => {
        const x = place(bar.from) + shift;
        return svg`<line x1=${x} x2=${x} y1=${y(0)} y2=${y(bar[law])} stroke=${colour} stroke-width="2" />
        ${marker(x, y(bar[law]), lookOf(test, law), 0.8)}`;
      });
  }
  const steps = bars.map((bar) => `V${y(bar[law])}H${place(bar.to)}`).join("");
  return svg`<path d="M${place(bars[0]?.from ?? 0)} ${y(0)}${steps}V${y(0)}" stroke=${colour} stroke-width="1.6"
    fill=${colour} fill-opacity=${law === "joint" ? 0.35 : 0.06} />`;
}

/** A line at each mean, and an arrow from the one that is subtracted to the other. */
function meanMarks(test: Test, place: (nats: number) => number, y: Scale, canvas: Canvas): unknown {
  const level = 34;
  const lines = lawNames
    .filter((law) => Number.isFinite(test.laws[law].mean))
    .map((law) => {
      const x = place(test.laws[law].mean);
      return svg`<line x1=${x} x2=${x} y1=${level - 5} y2=${y(0)} stroke=${test.colours[law]} stroke-width="1.5" stroke-dasharray="4 3" />`;
    });
  const start = test.laws[test.subtracted].mean;
  const end = test.laws[test.subtracted === "joint" ? "product" : "joint"].mean;
  if (!Number.isFinite(end - start)) {
    return lines;
  }
  const [from, to] = [place(start), place(end)];
  const head = Math.sign(from - to) * Math.min(6, Math.abs(from - to));
  const isRounding = Math.abs(end - start) < 1e-12;
  const label = `difference ${canvas.display.quantity(isRounding ? 0 : end - start, true)}`;
  const half = widthOf(label) / 2;
  const middle = Math.min(canvas.width - half, Math.max(half + 76, (from + to) / 2));
  return svg`${lines}<path d="M${from} ${level}H${to}m${head} -4L${to} ${level}l${head} 4" fill="none" stroke="var(--ink)" stroke-width="1.5" />
    ${haloed(middle, level - 11, label)}`;
}

function offTheAxis({ laws }: Test, { display }: Canvas): string {
  const sentences = lawNames.flatMap((law) => {
    const { atMinusInfinity, atInfinity, atUndefined } = laws[law];
    const parts = Object.entries({ "−∞": atMinusInfinity, "∞": atInfinity, undefined: atUndefined })
      .filter(([, mass]) => mass > 0)
      .map(([value, mass]) => `${value} with probability ${display.number(mass)}`);
    const name = law === "joint" ? "joint law" : "product";
    return parts.length > 0 ? [`Under the ${name} the log-ratio is ${parts.join(", and ")}.`] : [];
  });
  return sentences.join(" ");
}

function equationOf({ difference, rest, relation, isInNats }: Test, { display }: Canvas): string {
  const [left, right] = [difference, rest].map(({ value }) => display.quantity(value, isInNats));
  if (rest.label === "") {
    return `${difference.label} = ${left} ${relation} 0`;
  }
  return relation === "="
    ? `${difference.label} = ${rest.label} = ${right}`
    : `${difference.label} = ${left}, ${relation === "≠" ? "but" : "and"} ${rest.label} = ${right}`;
}

function drawTest(test: Test, canvas: Canvas): unknown {
  const { width, display } = canvas;
  const { laws } = test;
  const convert = (nats: number) => display.convert(nats, true);
  const ends = laws.bars.flatMap((bar) => [bar.from, bar.to]);
  const [low, high] = extentOf([...ends, laws.joint.mean, laws.product.mean].map(convert));
  const tallest = Math.max(0, ...laws.bars.flatMap((bar) => [bar.joint, bar.product]));
  const entries = lawNames.map((law) => {
    const name = law === "joint" ? "joint law (drawn together)" : "product (drawn apart)";
    const label = `${name}: mean ${display.quantity(laws[law].mean, true)}`;
    return markerEntry(label, lookOf(test, law));
  });
  const equation = equationOf(test, canvas);
  const frame = {
    width,
    height: 226,
    description: plain(
      `The law of ${ratioLabel(laws)}. ${entries.map(({ label }) => label).join("; ")}.`,
    ),
    x: {
      label: `${ratioLabel(laws)}, in ${display.unit}`,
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
  return html`${laws.bars.length > 0 ? plot : nothing}${legend(entries, width)}
    ${drawing(paragraph(equation, width, { isBold: true }), width, equation)}
    ${notice(offTheAxis(test, canvas))}`;
}

export default {
  title: "The hypothesis test",

  suits(subject) {
    const hasMeans = subject.outline.corrected.claims.some(
      (claim) => meanPairsIn(claim).length > 0,
    );
    return isOnFiniteSpace(subject) && (hasMeans || parentOf(subject) !== undefined);
  },

  async load(subject, options) {
    const [outline, claim] = await claimOf(subject, options);
    const tests = meanPairsIn(outline).map(async (pair) => ({
      ...readingOf(outline, claim, pair),
      laws: await engine.logRatioLaws(
        subject.scenario,
        { term: pair.joint.name, bars: 28 },
        options,
      ),
      isInNats: isClaimInNats(outline),
    }));
    return Promise.all(tests);
  },

  draw(tests, canvas) {
    const options = tests.map(({ laws }) => plain(ratioLabel(laws)));
    return chooser("Test statistic", options, 0, (index) => drawTest(tests[index] as Test, canvas));
  },

  caption: () =>
    "The log-likelihood ratio has one law when model and data are drawn together, and another when they are drawn apart; the result measures how far its mean moves.",

  table: (tests) => ({
    columns: ["statistic", "from (nats)", "to (nats)", "joint law", "product"],
    rows: tests.flatMap(({ laws }) => {
      const { joint, product } = laws;
      const rows = [
        [-Infinity, -Infinity, joint.atMinusInfinity, product.atMinusInfinity],
        ...laws.bars.map((bar) => [bar.from, bar.to, bar.joint, bar.product]),
        [Infinity, Infinity, joint.atInfinity, product.atInfinity],
        ["undefined", "", joint.atUndefined, product.atUndefined],
        ["mean", "", joint.mean, product.mean],
      ];
      return rows.map((row) => [plain(ratioLabel(laws)), ...row]);
    }),
  }),
} satisfies Figure<Test[]>;
