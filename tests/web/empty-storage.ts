import { vi } from "vitest";

/** Gives the test a `localStorage` with nothing in it. */
export function useEmptyStorage() {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Reflect.set(storage, key, text),
    removeItem: (key) => delete storage[key],
  });
  vi.stubGlobal("localStorage", storage);
}
