import { loadCore } from "#wasm/core.ts";
import { callByName } from "./functions.ts";
import { type Order, packError, type Reply } from "./messages.ts";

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
    reply({ type: "value", id, value: await callByName(name, args) });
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
