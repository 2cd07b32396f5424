// After an edit, the verdict, figures, prose and proof each repeat their calls to the Worker, one
// after another. This file predicts those calls and sends them in one message, so that all the
// panels change in the same frame.

import type { WorkOptions } from "#package";
import type { Connection } from "./connection.ts";
import type { Answer, Call } from "./messages.ts";

type Asker = Pick<Connection, "ask" | "askWhileQuick">;
type Answers = Map<string, Answer | undefined>;

/** One is too few: in a drag, the next edit comes before the figures have asked about the last. */
const editsRemembered = 2;

/** Each version of a scenario, with the answers to the calls that were predicted for it. */
const versions = new WeakMap<object, { recentCalls: RecentCalls; answers?: Promise<Answers> }>();

/** The same for a call on any version, since the scenario is the first argument. */
function keyOf({ name, args }: Call): string {
  return JSON.stringify([name, ...args.slice(1)]);
}

/** The quick calls that were lately made on the versions of one scenario. */
export class RecentCalls {
  private readonly calls = new Map<string, { call: Call; edit: number }>();
  private edit = 0;

  /** Makes this the next version. It must not be changed afterwards. */
  follow(scenario: object): void {
    versions.set(scenario, { recentCalls: this });
  }

  /** Asks the Worker, unless the answer came with the first call on that version. */
  static async ask(asker: Asker, call: Call, options: WorkOptions): Promise<Answer | undefined> {
    const scenario = call.args[0] as object;
    const version = versions.get(scenario);
    if (!version) {
      return asker.ask(call, options);
    }
    const { recentCalls } = version;
    const key = keyOf(call);
    version.answers ??= recentCalls.repeatOn(scenario, asker);
    const answer = (await version.answers).get(key) ?? (await asker.ask(call, options));
    // The first version runs before the code is warm, so even a slow call may be quick next time.
    if (answer?.isQuick || recentCalls.edit === 1) {
      recentCalls.calls.set(key, { call, edit: recentCalls.edit });
    } else {
      recentCalls.calls.delete(key);
    }
    return answer;
  }

  private async repeatOn(scenario: object, asker: Asker): Promise<Answers> {
    this.edit++;
    for (const [key, { edit }] of this.calls) {
      if (this.edit - edit > editsRemembered) {
        this.calls.delete(key);
      }
    }
    const calls = [...this.calls.values()].map(({ call }) => ({
      ...call,
      args: call.args.with(0, scenario),
    }));
    const answers = calls.length > 0 ? await asker.askWhileQuick(calls) : [];
    return new Map(calls.map((call, index) => [keyOf(call), answers[index]]));
  }
}
