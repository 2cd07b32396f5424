import { InputError } from "#wasm/index.ts";
import { requireScenarioSize } from "#wasm/scenario/file.ts";

/** The text of the element's own JSON, from a child script or from `src`, if it has any. */
export async function ownJson(element: HTMLElement, src: string): Promise<string | undefined> {
  if (document.readyState === "loading") {
    // The parser may not have reached the child yet.
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const inline = element.querySelector(':scope > script[type="application/json"]');
  if (inline || !src) {
    return inline?.textContent ?? undefined;
  }
  const response = await fetch(src).catch(() => undefined);
  if (!response?.ok) {
    const cause = response
      ? `the server answered ${response.status}`
      : "the browser refused or found no connection. From file:// or another site, put the JSON inside the element";
    throw new InputError("src", `is “${src}”, which could not be loaded: ${cause}`);
  }
  requireScenarioSize(Number(response.headers.get("content-length")));
  return response.text();
}
