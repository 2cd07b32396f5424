import { loadCore } from "#wasm/core.ts";
import * as api from "./api.ts";
import { type Order, packError, type Reply } from "./messages.ts";

const functions = api as unknown as Record<string, (...args: unknown[]) => unknown>;
const running = new Map<number, AbortController>();

function reply(message: Reply): void {
  postMessage(message);
}

async function call({ id, name, args, isWork }: Order & { type: "call" }): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  if (isWork) {
    Object.assign(args.at(-1) as object, {
      signal: controller.signal,
      onProgress: (share: number) => reply({ type: "progress", id, share }),
    });
  }
  try {
    reply({ type: "value", id, value: await functions[name]?.(...args) });
  } catch (error) {
    reply({ type: "error", id, error: packError(error) });
  } finally {
    running.delete(id);
  }
}

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if (order.type === "cancel") {
    running.get(order.id)?.abort();
  } else {
    void call(order);
  }
});

loadCore().then(() => reply({ type: "ready" }), reportError);
