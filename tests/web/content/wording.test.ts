// Prose keeps a result's hypotheses, and an exercise uses only words that the course has explained.

import { describe, expect, test } from "vitest";
import { drawExercise, listExercises } from "#package";
import { lessons } from "../../../web/features/course/lessons.ts";
import { contentOf } from "../../../web/lab/catalogue/results.ts";
import { outlines } from "./support.ts";

describe("a result's prose states the hypotheses that are easiest to forget", () => {
  // A page may instead send the reader to the hypotheses, or to the lemma that it specialises.
  test.each([
    ["iid", /i\.i\.d\.|hypotheses|Lemma [67]/],
    ["fixedReference", /fixed|hypotheses/],
    ["probabilityReference", /sums? to one|probability measure/],
    ["gibbsAlgorithm", /Gibbs algorithm|this one algorithm/],
  ])("%s", (hypothesis, words) => {
    const needing = outlines.filter(({ corrected }) =>
      corrected.hypotheses.some(({ name }) => name.includes(hypothesis)),
    );
    const silent = needing.filter(({ id }) => !words.test(contentOf(id).html.replace(/\s+/g, " ")));
    expect(needing).not.toEqual([]);
    expect(silent.map(({ id }) => id)).toEqual([]);
  });
});

const exercises = await Promise.all(
  listExercises().map(async ({ id, lesson }) => {
    const { exercise } = await drawExercise(id, 1);
    return { id, lesson, text: JSON.stringify(exercise) };
  }),
);

describe("an exercise uses no term before the lesson that has it", () => {
  test.each([
    /population risk/,
    /normaliser/,
    /probability measure/,
    /σ-finite/,
    /\bmarginal\b/,
    /(mutual|lautum) information/,
    /remainder/,
    /i\.i\.d\./,
    /likelihood/,
    /\b(prior|posterior)\b/,
    /\btrace\b/,
  ])("%s", (term) => {
    const taught = lessons.find((lesson) =>
      term.test(JSON.stringify(lesson).replaceAll("\\n", " ")),
    );
    const early = exercises.filter(
      ({ lesson, text }) => term.test(text) && lesson < (taught?.place ?? Infinity),
    );
    expect(early.map(({ id }) => id)).toEqual([]);
  });
});
