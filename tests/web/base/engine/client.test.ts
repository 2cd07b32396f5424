import { expect, test } from "vitest";
import { engine } from "../../../../web/base/engine/client.ts";

test("the cache keeps the answers in use, and drops old ones", async () => {
  const inUse = await engine.typeset(["gen"]);
  const old = await engine.typeset(["mutual"]);
  for (let typed = 0; typed < 600; typed++) {
    await engine.typeset([`gen <= ${typed}`]);
    expect(await engine.typeset(["gen"])).toBe(inUse);
  }
  const again = await engine.typeset(["mutual"]);
  expect(again).toEqual(old);
  expect(again).not.toBe(old);
});
