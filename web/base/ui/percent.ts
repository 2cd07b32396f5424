/**
 * A share from 0 to 1, to the nearest percent. Only what is impossible or certain reads as 0% or
 * 100%, since the results turn on that.
 */
export function percent(share: number): string {
  const rounded = Math.round(100 * share);
  if (rounded === 0 && share > 0) {
    return "<1%";
  }
  // Shares that were added up may miss 1 by a rounding error.
  const isCertain = share > 1 - 1e-14;
  return rounded === 100 && !isCertain ? ">99%" : `${rounded}%`;
}
