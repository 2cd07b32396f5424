export const allPanels = [
  "heading",
  "example",
  "statement",
  "symbols",
  "verdict",
  "terms",
  "figure",
  "controls",
  "hypotheses",
  "text",
  "proof",
  "editor",
  "share",
] as const;

export type Panel = (typeof allPanels)[number];

/** What fits on a slide. */
export const defaultPanels: readonly Panel[] = [
  "heading",
  "statement",
  "verdict",
  "terms",
  "controls",
  "hypotheses",
];
