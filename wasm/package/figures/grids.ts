/** `count` values from `from` to `to`, each the same multiple of the one before. */
export function spacedByRatio(from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, step) => from * (to / from) ** (step / (count - 1)));
}
