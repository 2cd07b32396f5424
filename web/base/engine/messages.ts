import { type Fault, InputError } from "#package";

// The messages between the page and its Worker. The page sends orders, and the Worker replies.

export interface Call {
  name: string;
  args: unknown[];
  /** Whether the last argument is options, to which the Worker adds a signal and progress. */
  isWork: boolean;
}

export type WorkerRequest =
  | { type: "call"; id: number; call: Call }
  /** Asks for as many of the calls as are quick, in one reply. */
  | { type: "try"; id: number; calls: Call[] }
  | { type: "cancel"; id: number }
  /** Only for the site, whose Worker starts without its core. */
  | { type: "core"; base64: string };

/** Structured cloning would drop an `InputError`'s class and fields. */
export type PackedError =
  | { path: string; detail: string; fault: Fault; position?: number }
  | { name: string; message: string };

export interface Answer {
  value?: unknown;
  error?: PackedError;
  /** Whether the call took less than a frame. */
  isQuick: boolean;
}

export type Reply =
  | { type: "started" }
  | { type: "progress"; id: number; share: number }
  /** One for each call, in order. A `try` may end early. */
  | { type: "answers"; id: number; answers: Answer[] };

export function packError(error: unknown): PackedError {
  if (error instanceof InputError) {
    const { path, detail, fault, position } = error;
    return { path, detail, fault, position };
  }
  const { name, message } = error as Error;
  return { name, message };
}

export function unpackError(packed: PackedError): Error {
  return "path" in packed
    ? new InputError(packed.path, packed.detail, packed.fault, packed.position)
    : Object.assign(new Error(packed.message), { name: packed.name });
}
