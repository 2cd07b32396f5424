import { BoundedCache, InputError, labelledMessage, type WorkOptions } from "#package";
import { isPrinting } from "../ui/printing.ts";
import { connect } from "./connection.ts";
import { callHere } from "./main-thread.ts";
import { unpackError } from "./messages.ts";
import { RecentCalls } from "./recent-calls.ts";

type WholePackage = typeof import("#package/published");
type Api = Omit<typeof import("./api.ts"), keyof WholePackage> & WholePackage;
type Engine = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** These functions depend on no scenario, so their answers are cached across edits. */
const cachedFunctions = new Set([
  "catalogue",
  "outlineOfResult",
  "describeTerms",
  "typeset",
  "areInformation",
]);
/** Well above what one page asks for. Typing a claim adds entries with every key. */
const mostCachedAnswers = 500;
const cache = new BoundedCache<Promise<unknown>>(mostCachedAnswers);

function isWorkOptions(argument: unknown): argument is WorkOptions {
  return argument instanceof Object && ("signal" in argument || "onProgress" in argument);
}

async function callAfresh(name: string, args: unknown[]): Promise<unknown> {
  const last = args.at(-1);
  const isWork = isWorkOptions(last);
  // A signal and a callback cannot be posted to a Worker, so they are taken out of the options.
  const { signal, onProgress, ...settings }: WorkOptions = isWork ? last : {};
  const call = { name, isWork, args: isWork ? args.with(-1, settings) : args };
  const answer = await RecentCalls.ask(connect(), call, { signal, onProgress });
  if (answer?.error) {
    throw unpackError(answer.error);
  }
  // There is no answer where Workers are blocked.
  return answer ? answer.value : callHere(name, args);
}

function callCached(name: string, args: unknown[]): Promise<unknown> {
  return cache.use(JSON.stringify([name, args]), () => callAfresh(name, args));
}

async function call(name: string, args: unknown[]): Promise<unknown> {
  try {
    // No message from the Worker would arrive before the page is printed.
    if (isPrinting) {
      return await callHere(name, args);
    }
    return await (cachedFunctions.has(name) ? callCached(name, args) : callAfresh(name, args));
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
