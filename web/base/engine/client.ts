import type { WorkOptions } from "#package";
import { InputError, labelledMessage } from "#package";
import { isPrinting } from "../ui/printing.ts";
import { connect } from "./connection.ts";
import { callByName } from "./functions.ts";
import { unpackError } from "./messages.ts";
import { RecentCalls } from "./recent-calls.ts";

type WholePackage = typeof import("#package/published");
type Api = Omit<typeof import("./api.ts"), keyof WholePackage> & WholePackage;
type Engine = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** These depend on no scenario, so an edit need not ask for them again. */
const lastingNames = new Set(["catalogue", "typeset", "areInformation"]);
const lasting = new Map<string, Promise<unknown>>();

function isWorkOptions(argument: unknown): argument is WorkOptions {
  return argument instanceof Object && ("signal" in argument || "onProgress" in argument);
}

async function callAfresh(name: string, args: unknown[]): Promise<unknown> {
  const last = args.at(-1);
  const isWork = isWorkOptions(last);
  const { signal, onProgress, ...settings }: WorkOptions = isWork ? last : {};
  const call = { name, isWork, args: isWork ? args.with(-1, settings) : args };
  const answer = await RecentCalls.ask(connect(), call, { signal, onProgress });
  if (answer?.error) {
    throw unpackError(answer.error);
  }
  return answer ? answer.value : callByName(name, args);
}

function callOnce(name: string, args: unknown[]): Promise<unknown> {
  const key = JSON.stringify([name, args]);
  const answer = lasting.get(key) ?? callAfresh(name, args);
  lasting.set(key, answer);
  return answer;
}

async function call(name: string, args: unknown[]): Promise<unknown> {
  try {
    if (isPrinting) {
      return await callByName(name, args);
    }
    return await (lastingNames.has(name) ? callOnce(name, args) : callAfresh(name, args));
  } catch (error) {
    // Views show the message to a reader, who knows a field by its label and not by its path.
    if (error instanceof InputError) {
      error.message = labelledMessage(error, args[0]);
    }
    throw error;
  }
}

/** The package's functions, run in one Worker that the whole page shares. Answers are read-only. */
export const engine = new Proxy({} as Engine, {
  get:
    (_, name: string) =>
    (...args: unknown[]) =>
      call(name, args),
});
