import type { WorkOptions } from "#wasm/core.ts";
import { callByName } from "./functions.ts";
import { type Order, type Reply, unpackError } from "./messages.ts";
import { ownSource } from "./own-source.ts";

type WholePackage = typeof import("#wasm/index.ts");
type Api = Omit<typeof import("./api.ts"), keyof WholePackage> & WholePackage;
type Engine = {
  [Name in keyof Api]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

const listeners = new Map<number, (reply: Reply) => void>();
let lastId = 0;
let starting: Promise<Worker | undefined> | undefined;
let isPrinting = false;

// A page is printed before any message from a Worker could arrive.
for (const type of ["beforeprint", "afterprint"]) {
  globalThis.addEventListener?.(type, () => {
    isPrinting = type === "beforeprint";
  });
}

/** Runs this same script as a Worker. Resolves to nothing where the page forbids that. */
function startWorker(): Promise<Worker | undefined> {
  return new Promise<Worker>((resolve, reject) => {
    const script = new Blob([ownSource()], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onerror = reject;
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) =>
      reply.type === "ready" ? resolve(worker) : listeners.get(reply.id)?.(reply);
  }).catch(() => undefined);
}

function isWorkOptions(argument: unknown): argument is WorkOptions {
  return argument instanceof Object && ("signal" in argument || "onProgress" in argument);
}

function callWorker(worker: Worker, name: string, args: unknown[]): Promise<unknown> {
  const id = ++lastId;
  const last = args.at(-1);
  const isWork = isWorkOptions(last);
  const { signal, onProgress, ...settings }: WorkOptions = isWork ? last : {};
  const send = (order: Order) => worker.postMessage(order);
  const cancel = () => send({ type: "cancel", id });
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    send({ type: "call", id, name, isWork, args: isWork ? args.with(-1, settings) : args });
    signal?.addEventListener("abort", cancel);
    listeners.set(id, (reply) => {
      if (reply.type === "progress") {
        onProgress?.(reply.share);
      } else if (reply.type === "value") {
        resolve(reply.value);
      } else if (reply.type === "error") {
        reject(unpackError(reply.error));
      }
    });
  }).finally(() => {
    listeners.delete(id);
    signal?.removeEventListener("abort", cancel);
  });
}

/** The first call of the engine does this by itself. */
export function startEngine(): Promise<Worker | undefined> {
  starting ??= startWorker();
  return starting;
}

async function call(name: string, args: unknown[]): Promise<unknown> {
  const worker = isPrinting ? undefined : await startEngine();
  return worker ? callWorker(worker, name, args) : callByName(name, args);
}

/** The package's functions, run in one Worker that the whole page shares. */
export const engine = new Proxy({} as Engine, {
  get:
    (_, name: string) =>
    (...args: unknown[]) =>
      call(name, args),
});
