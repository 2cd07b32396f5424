import type { WorkOptions } from "#package";
import type { Answer, Call, Reply, WorkerRequest } from "./messages.ts";
import { sendCore, workerSource } from "./own-source.ts";

/** About what the page would lose if the core came just after it had begun to draw. */
const millisecondsForCore = 150;

interface Waiting {
  resolve(answers: Answer[]): void;
  onProgress?: WorkOptions["onProgress"];
}

/**
 * The page's end of its Worker, which runs this same code. Calls may be made while it is still
 * starting. Where the page forbids a Worker, they come back unanswered.
 */
export class Connection {
  private worker?: Worker;
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;

  private noteRunning?: () => void;
  /** Resolves once the Worker runs on its own thread, or it is known that there can be none. */
  private readonly running = new Promise<void>((resolve) => {
    this.noteRunning = resolve;
  });

  private readonly starting = this.start().catch(() => this.giveUp());

  async ask(call: Call, { signal, onProgress }: WorkOptions): Promise<Answer | undefined> {
    await this.starting;
    signal?.throwIfAborted();
    const id = ++this.lastId;
    const cancel = () => this.worker?.postMessage({ type: "cancel", id } satisfies WorkerRequest);
    signal?.addEventListener("abort", cancel);
    const [answer] = await this.send({ type: "call", id, call }, onProgress);
    signal?.removeEventListener("abort", cancel);
    return answer;
  }

  /** The answers to the first of the calls, for as long as they are quick. */
  async askWhileQuick(calls: Call[]): Promise<Answer[]> {
    await this.starting;
    return this.send({ type: "try", id: ++this.lastId, calls });
  }

  /**
   * A Worker can neither start nor get its core while the main thread is busy. This waits for one
   * that is about to, but not for a core that is still far from downloaded.
   */
  async letWorkerStart(): Promise<void> {
    if (this.worker) {
      await this.running;
      const timeout = new Promise((resolve) => setTimeout(resolve, millisecondsForCore));
      await Promise.race([this.starting, timeout]);
    }
  }

  private async start(): Promise<void> {
    const greeting = `postMessage(${JSON.stringify({ type: "started" } satisfies Reply)});`;
    // Chromium holds messages back until the main thread has heard that the Worker's script ended.
    // With the timer it ends at once, before the page gets busy. The brackets spare a second parse.
    const parts = ["setTimeout((function () {", greeting, await workerSource(), "}));"];
    const script = new Blob(parts, { type: "text/javascript" });
    this.worker = new Worker(URL.createObjectURL(script));
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.hear(data);
    this.worker.onerror = () => this.giveUp();
    await this.running;
    if (this.worker) {
      await sendCore(this.worker);
    }
  }

  private async send(
    order: WorkerRequest & { id: number },
    onProgress?: Waiting["onProgress"],
  ): Promise<Answer[]> {
    if (!this.worker) {
      return [];
    }
    this.worker.postMessage(order);
    return new Promise((resolve) => this.waiting.set(order.id, { resolve, onProgress }));
  }

  private hear(reply: Reply): void {
    if (reply.type === "started") {
      this.noteRunning?.();
      return;
    }
    const waiting = this.waiting.get(reply.id);
    if (reply.type === "progress") {
      waiting?.onProgress?.(reply.share);
    } else {
      waiting?.resolve(reply.answers);
      this.waiting.delete(reply.id);
    }
  }

  private giveUp(): void {
    this.noteRunning?.();
    this.worker?.terminate();
    this.worker = undefined;
    for (const { resolve } of this.waiting.values()) {
      resolve([]);
    }
    this.waiting.clear();
  }
}

let shared: Connection | undefined;

/** The one connection of the page. The first call starts its Worker. */
export function connect(): Connection {
  shared ??= new Connection();
  return shared;
}
