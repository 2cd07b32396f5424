// What lies around a symbol, which decides its meaning.

import type { IsWithin } from "./entries.ts";

/** The names that an example's author chose. */
interface OwnNames {
  points?: string[];
  models?: string[];
  parameters?: object;
}

/** A figure has its example in `subject`, and a control in `document`. */
type Host = Element & Partial<Record<"subject" | "document", { scenario?: OwnNames }>>;

/** The elements in whose shadow roots an element lies, from the nearest outwards. */
export function hostsOf(element: Element): Host[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host ? [host, ...hostsOf(host)] : [];
}

export function placeOf(element: Element): IsWithin {
  return (selector) => [element, ...hostsOf(element)].some((each) => each.closest(selector));
}

export function exampleAround(element: Element): OwnNames | undefined {
  return hostsOf(element)
    .map((host) => (host.subject ?? host.document)?.scenario)
    .find(Boolean);
}
