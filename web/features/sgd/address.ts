import { routeOf } from "../../base/ui/route.ts";

// The address holds what the reader changed, as in `#/sgd?2.rate=0.4&2.step=7`, so that a link to
// the page restores it. The number before the dot is the section's.

export type Changes = Record<string, string>;

export function changesIn(query: URLSearchParams, section: number): Changes {
  const prefix = `${section}.`;
  const own = [...query].filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(own.map(([key, value]) => [key.slice(prefix.length), value]));
}

export function keepInAddress(section: number, name: string, value: string | number): void {
  const { query } = routeOf(location.hash);
  query.set(`${section}.${name}`, String(value));
  history.replaceState(history.state, "", `#/sgd?${query}`);
}
