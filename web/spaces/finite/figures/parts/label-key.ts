import { type FiniteScenario, type Scenario, withDefaults } from "#package";
import {
  type Block,
  paragraph,
  shortened,
  spacer,
  stacked,
  widest,
  widthOf,
} from "../../../../base/charts/text.ts";

/** A, B, …, Z, and then A′, B′ and so on. */
function letterFor(index: number): string {
  return String.fromCharCode(65 + (index % 26)) + "′".repeat(Math.floor(index / 26));
}

/** A dataset's label without its spare spaces. */
function compact(label: string): string {
  return label.replace(/ \+ (?=\d+ × )/g, ", ").replaceAll(" × ", "×");
}

/** Makes labels fit their room, and spells out under the drawing whatever it abbreviated. */
export class LabelKey {
  /** The letter of each point, and the mark of each shortened label. */
  private readonly letters = new Map<string, string>();
  private readonly marks = new Map<string, string>();

  /** The label if it fits, or else its shortened form with a numbered mark. */
  fitted(label: string, room: number): string {
    if (widthOf(label) <= room) {
      return label;
    }
    const mark = this.marks.get(label) ?? `[${this.marks.size + 1}]`;
    this.marks.set(label, mark);
    const left = room - widthOf(mark);
    return left < widthOf("ab…c") ? mark : shortened(label, left) + mark;
  }

  /** The labels of datasets. If they do not fit, each point is written as a letter. */
  datasets(labels: readonly string[], scenario: Scenario, room: number): string[] {
    const written = labels.map(compact);
    if (widest(written) <= room) {
      return written;
    }
    const { points } = withDefaults(scenario as FiniteScenario);
    const datasets = labels.map((label) => entriesOf(label, points));
    const used = new Set(datasets.flatMap((entries) => entries?.map(({ point }) => point)));
    for (const [index, point] of points.filter((each) => used.has(each)).entries()) {
      this.letters.set(point, letterFor(index));
    }
    return datasets.map((entries, index) => {
      const parts = entries?.map(({ count, point }) => count + this.letters.get(point));
      return parts?.join(entries?.[0]?.count ? " " : "") ?? written[index] ?? "";
    });
  }

  /** Call it after the labels have been made. */
  block(width: number): Block {
    const entries = [
      ...[...this.letters].map(([point, letter]) => `${letter}:\u00a0${point}`),
      ...[...this.marks].map(([label, mark]) => `${mark}\u00a0${label}`),
    ];
    return entries.length === 0
      ? spacer(0)
      : stacked([spacer(4), paragraph(entries.join("; "), width, { colour: "var(--muted)" })]);
  }
}

/** Reads back `(a, b, a)` or `2 × a + 1 × b`. A name may itself hold a comma or a plus. */
function entriesOf(label: string, points: readonly string[]) {
  const isTuple = label.startsWith("(");
  const separator = isTuple ? ", " : " + ";
  const longestFirst = points.toSorted((one, other) => other.length - one.length);
  const entries: { count: string; point: string }[] = [];
  let rest = (isTuple ? label.slice(1, -1) : label) + separator;
  while (rest) {
    const [lead = "", count = ""] = isTuple ? [] : (rest.match(/^(\d+) × /) ?? []);
    const point = longestFirst.find((name) => rest.startsWith(name + separator, lead.length));
    if (point === undefined) {
      return undefined;
    }
    entries.push({ count, point });
    rest = rest.slice(lead.length + point.length + separator.length);
  }
  return entries;
}
