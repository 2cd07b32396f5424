import { expect, test } from "vitest";
import { RecentCalls } from "../../../../web/base/engine/recent-calls.ts";

/** A Worker that answers with the call's name and the scenario's n, and logs its messages. */
function setUp({ slow = [], answeredAtOnce = Infinity } = {}) {
  const recentCalls = new RecentCalls();
  const messages = [];
  const answerTo = ({ name, args }) => ({
    value: `${name} ${args[0].n}`,
    isQuick: !slow.includes(name),
  });
  const worker = {
    async ask(call) {
      messages.push(call.name);
      return answerTo(call);
    },
    async askWhileQuick(calls) {
      messages.push(calls.map(({ name }) => name));
      return calls.slice(0, answeredAtOnce).map(answerTo);
    },
  };
  async function ask(name, ...args) {
    return (await RecentCalls.ask(worker, { name, args, isWork: false }, {})).value;
  }
  /** Makes an edit and then these calls, checks their answers, and returns the messages. */
  async function edit(n, names) {
    const scenario = { n };
    recentCalls.follow(scenario);
    for (const name of names) {
      expect(await ask(name, scenario)).toBe(`${name} ${n}`);
    }
    return messages.splice(0);
  }
  return { recentCalls, ask, edit, messages };
}

test("what was asked of one version is asked of the next in one message", async () => {
  const { edit } = setUp();
  expect(await edit(1, ["check", "sweep"])).toEqual(["check", "sweep"]);
  expect(await edit(2, ["check", "sweep", "evaluate"])).toEqual([["check", "sweep"], "evaluate"]);
  expect(await edit(3, ["evaluate", "check", "sweep"])).toEqual([["check", "sweep", "evaluate"]]);
});

test("a slow call is forgiven on the first version only", async () => {
  const { edit } = setUp({ slow: ["sweep"] });
  await edit(1, ["check", "sweep"]);
  expect(await edit(2, ["check", "sweep"])).toEqual([["check", "sweep"]]);
  expect(await edit(3, ["check", "sweep"])).toEqual([["check"], "sweep"]);
});

test("what the Worker had no time for is asked again", async () => {
  const { edit } = setUp({ answeredAtOnce: 1 });
  await edit(1, ["check", "sweep"]);
  expect(await edit(2, ["check", "sweep"])).toEqual([["check", "sweep"], "sweep"]);
});

test("a call that is no longer made is forgotten", async () => {
  const { edit } = setUp();
  await edit(1, ["check", "sweep"]);
  await edit(2, ["check"]);
  await edit(3, ["check"]);
  expect(await edit(4, ["check"])).toEqual([["check"]]);
});

test("an answer serves only a call with the same arguments", async () => {
  const { recentCalls, ask, messages } = setUp();
  const [first, second] = [{ n: 1 }, { n: 2 }];
  recentCalls.follow(first);
  await ask("evaluate", first, ["gen"]);
  recentCalls.follow(second);
  await ask("evaluate", second, ["mutual"]);
  expect(messages).toEqual(["evaluate", ["evaluate"], "evaluate"]);
});

test("a scenario that no document follows is asked about afresh", async () => {
  const { ask, messages } = setUp();
  const scenario = { n: 1 };
  await ask("check", scenario);
  await ask("check", scenario);
  expect(messages).toEqual(["check", "check"]);
});
