import type { WorkOptions } from "#wasm/core.ts";
import type { Answer, Call, Order, Reply } from "./messages.ts";
import { ownSource } from "./own-source.ts";

interface Waiting {
  resolve(answers: Answer[]): void;
  onProgress?: WorkOptions["onProgress"];
}

/** The page's end of its Worker. */
export class Connection {
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;

  private constructor(private readonly worker: Worker) {
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.hear(data);
  }

  /** Runs this same script as a Worker. Resolves to nothing where the page forbids that. */
  static open(): Promise<Connection | undefined> {
    return new Promise<Connection>((resolve, reject) => {
      const script = new Blob([ownSource()], { type: "text/javascript" });
      const worker = new Worker(URL.createObjectURL(script));
      worker.onerror = reject;
      worker.onmessage = () => resolve(new Connection(worker));
    }).catch(() => undefined);
  }

  async ask(call: Call, { signal, onProgress }: WorkOptions): Promise<Answer> {
    signal?.throwIfAborted();
    const id = ++this.lastId;
    const cancel = () => this.worker.postMessage({ type: "cancel", id } satisfies Order);
    signal?.addEventListener("abort", cancel);
    const [answer] = await this.send({ type: "call", id, call }, onProgress);
    signal?.removeEventListener("abort", cancel);
    return answer as Answer;
  }

  /** The answers to the first of the calls, for as long as they are quick. */
  askWhileQuick(calls: Call[]): Promise<Answer[]> {
    return this.send({ type: "try", id: ++this.lastId, calls });
  }

  private send(order: Order, onProgress?: Waiting["onProgress"]): Promise<Answer[]> {
    return new Promise((resolve) => {
      this.worker.postMessage(order);
      this.waiting.set(order.id, { resolve, onProgress });
    });
  }

  private hear(reply: Reply): void {
    if (reply.type === "progress") {
      this.waiting.get(reply.id)?.onProgress?.(reply.share);
    } else if (reply.type === "answers") {
      this.waiting.get(reply.id)?.resolve(reply.answers);
      this.waiting.delete(reply.id);
    }
  }
}
