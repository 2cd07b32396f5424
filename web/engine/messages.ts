import { type Fault, InputError } from "#wasm/errors.ts";

export type Order =
  /** With `isWork`, the last argument is options, to which the Worker adds a signal and progress. */
  | { type: "call"; id: number; name: string; args: unknown[]; isWork: boolean }
  | { type: "cancel"; id: number };

/** Structured cloning would drop an `InputError`'s class and fields. */
export type PackedError =
  | { path: string; detail: string; fault: Fault; position?: number }
  | { name: string; message: string };

export type Reply =
  | { type: "ready" }
  | { type: "progress"; id: number; share: number }
  | { type: "value"; id: number; value: unknown }
  | { type: "error"; id: number; error: PackedError };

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
