import { beforeEach, expect, test, vi } from "vitest";
import { myExamples } from "../../../../web/features/workspace/my-examples.ts";
import { preferences } from "../../../../web/features/workspace/preferences.ts";
import { gallery } from "../../../../web/lab/catalogue/gallery.ts";
import { useEmptyStorage } from "../../empty-storage.ts";

vi.mock("../../../../web/base/engine/client.ts", () => ({ engine: { validate: async () => {} } }));

beforeEach(useEmptyStorage);

test("My examples adds, never replaces, and tells equal titles apart", () => {
  const example = { ...gallery.get("coin"), title: "A" };
  const ids = [example, { ...example, n: 2 }, { ...example }].map((each) => myExamples.add(each));
  expect(ids[2]).toBe(ids[0]);
  expect(myExamples.examples.map(({ label }) => label)).toEqual(["A", "A (2)"]);
  myExamples.delete(ids[0]);
  myExamples.delete(ids[1]);
  expect(Object.keys(localStorage)).toEqual(["gaplab:shelf"]);
});

test("each change of a preference raises one event", () => {
  const unitsHeard = [];
  preferences.addEventListener("change", () => unitsHeard.push(preferences.unit));
  preferences.set({ theme: "dark" });
  preferences.setUnit("bits");
  preferences.showLinkUnit("nats", ["theorem-14"]);
  preferences.setUnit("bits");
  expect(unitsHeard).toEqual(["nats", "bits", "nats", "bits"]);
});
