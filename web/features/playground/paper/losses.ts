// One model's losses on its training points and on fresh ones, and what they give away.

import { html, svg, type TemplateResult } from "lit";
import { type RunLoss, type RunPicture, toNumber } from "#package";
import { legend } from "../../../base/charts/chart.ts";
import { areaEntry } from "../../../base/charts/marks.ts";
import "../../../base/charts/plot.ts";
import { drawing, paragraph, spacer, stacked } from "../../../base/charts/text.ts";
import type { DataTable } from "../../../base/export/csv.ts";
import { percent } from "../../../base/ui/percent.ts";
import { riskText, testColour, trainingColour } from "../words.ts";

/** A bar that starts at `left`, with its share written at its end. */
function bar(share: number, left: number, top: number, room: number, look: Look): unknown {
  return svg`<rect x=${left} y=${top} width=${share * room} height=${look.thickness} fill=${look.colour} />
    <text x=${left + share * room + 4} y=${top + look.thickness / 2 + 3.5} font-size="10" fill=${look.colour}>${percent(share)}</text>`;
}

interface Look {
  colour: string;
  thickness: number;
}

/** For the percentage at a bar's end. */
const labelRoom = 38;

function levelName(level: number, loss: RunLoss): string {
  if (loss === "zero-one") {
    return level === 0 ? "right: 0" : "wrong: 1";
  }
  return riskText(Number(level.toPrecision(2)));
}

function drawLosses({ levels }: RunPicture, loss: RunLoss, width: number): unknown {
  const left = 66;
  const step = Math.min(90, 270 / levels.losses.length);
  const thickness = Math.min(26, step / 2 - 1.5);
  const room = (width - left - labelRoom) / Math.max(...levels.training, ...levels.fresh);
  const rows = levels.losses.map((level, index) => {
    const top = 22 + index * step;
    return svg`<text x=${left - 8} y=${top + thickness + 4} text-anchor="end">${levelName(toNumber(level), loss)}</text>
      ${bar(levels.training[index] ?? 0, left, top, room, { colour: trainingColour, thickness })}
      ${bar(levels.fresh[index] ?? 0, left, top + thickness + 0.5, room, { colour: testColour, thickness })}`;
  });
  const height = 26 + step * levels.losses.length;
  const marks = svg`<text x=${left - 8} y="12" text-anchor="end" fill="var(--muted)">loss</text>
    <text x=${left} y="12" fill="var(--muted)">share of the points</text>${rows}`;
  const entries = [areaEntry("training", trainingColour), areaEntry("fresh", testColour)];
  const description = "The shares of training points and of fresh points at each level of loss.";
  return [drawing({ height, marks }, width, description), legend(entries, width)];
}

function lossTable({ levels }: RunPicture): DataTable {
  return {
    columns: ["loss", "share of training points", "share of fresh points"],
    rows: levels.losses.map((level, index) => [
      toNumber(level),
      levels.training[index] ?? 0,
      levels.fresh[index] ?? 0,
    ]),
  };
}

export function lossPlot(picture: RunPicture, loss: RunLoss): TemplateResult {
  const grouping = picture.levels.isGrouped ? " Similar losses are grouped." : "";
  const caption = `The mean on fresh points, minus that on training points, is this one model’s gap: ${riskText(picture.gap)}.${grouping}`;
  return html`<gap-plot
    heading="Its loss at each point" .draw=${(width: number) => drawLosses(picture, loss, width)}
    .table=${() => lossTable(picture)} .caption=${caption}
  ></gap-plot>`;
}

export function attackPlot({ attack }: RunPicture, loss: RunLoss): TemplateResult {
  const isZeroOne = loss === "zero-one";
  const sign = isZeroOne ? "gets it right" : `has a loss of at most ${riskText(attack.threshold)}`;
  const rule = `Was this point in the training set? A snooper says yes if the model ${sign}.`;
  const verdict = `The snooper’s advantage is the difference, ${riskText(attack.advantage)}.`;
  const draw = (width: number) => {
    const yes = (words: string, share: number, colour: string) => [
      spacer(12),
      paragraph(words, width, { colour }),
      { height: 28, marks: bar(share, 0, 2, width - labelRoom, { colour, thickness: 26 }) },
    ];
    const blocks = [
      paragraph(rule, width),
      ...yes("says yes to training points", attack.members, trainingColour),
      ...yes("says yes to fresh points", attack.others, testColour),
      spacer(14),
      paragraph(verdict, width, { isBold: true }),
    ];
    return drawing(stacked(blocks), width, `${rule} ${verdict}`);
  };
  const caption = isZeroOne
    ? "When the loss counts mistakes, the advantage is exactly the model’s gap. A blind guess has the advantage 0."
    : "A blind guess has the advantage 0. This snooper’s threshold lies halfway between the two risks. A cleverer one may do better.";
  return html`<gap-plot heading="What the gap gives away" .draw=${draw} .caption=${caption}></gap-plot>`;
}
