import { beforeEach, expect, test, vi } from "vitest";
import { Progress } from "../../../web/exercises/progress.ts";
import { savedWork } from "../../../web/kit/storage.ts";

let progress: Progress;

beforeEach(() => {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Reflect.set(storage, key, text),
    removeItem: (key) => delete storage[key],
  });
  vi.stubGlobal("localStorage", storage);
  progress = new Progress();
});

test("only a right answer on fresh numbers is mastery, and it is never lost", () => {
  progress.record("a", 1, false);
  expect([progress.standing("a"), progress.seedToResume("a")]).toEqual(["tried", 1]);
  progress.record("a", 1, true);
  expect([progress.standing("a"), progress.seedToResume("a")]).toEqual(["solved", 2]);
  progress.record("a", 2, true);
  progress.record("a", 2, false);
  expect(progress.standing("a")).toBe("mastered");
});

test("the suggestion is unfinished work, then new work, then what needed help", () => {
  const exercises = ["a", "b", "c"].map((id) => ({ id }));
  const suggested = () => progress.suggestion(exercises)?.id;
  progress.record("a", 1, false);
  progress.record("a", 1, true);
  progress.record("c", 1, false);
  expect(suggested()).toBe("c");
  progress.record("c", 2, true);
  expect(suggested()).toBe("b");
  progress.record("b", 1, true);
  expect(suggested()).toBe("a");
});

test("an import adds to what is here, and a reset clears one exercise", () => {
  progress.record("a", 1, true);
  progress.record("b", 1, false);
  const file = progress.export();
  progress.reset("a");
  progress.record("b", 1, true);
  expect(progress.standing("a")).toBe("new");
  expect(progress.import(file)).toBe(2);
  expect([progress.standing("a"), progress.standing("b")]).toEqual(["mastered", "solved"]);
});

test.each([
  ["{", "not valid JSON"],
  ['{"version": 1, "loss": []}', "not a file of progress"],
  ['{"version": 2, "progress": {}}', "version is 2"],
  [
    '{"version": 1, "progress": {"a": {"1": "solved"}, "b": {"1": "done"}}}',
    "progress.b.1 is “done”",
  ],
])("a bad file changes nothing: %s", (text, message) => {
  expect(() => progress.import(text)).toThrow(message);
  expect(Object.keys(localStorage)).toEqual([]);
});

test("damaged progress is set aside and reported", () => {
  localStorage.setItem("gaplab:exercise:a", '{"version": 1, "seeds": 7}');
  progress.record("a", 1, true);
  expect(Object.values(localStorage)).toContain('{"version": 1, "seeds": 7}');
  expect(savedWork.warning).toContain("set aside");
  expect(progress.standing("a")).toBe("mastered");
});
