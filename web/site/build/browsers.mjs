/**
 * The oldest browsers that the README promises, as [major, minor]. Chrome and Safari are the first
 * with light-dark(), which cannot be lowered inside shadow roots. Firefox is the first with :has().
 * @type {Record<string, [number, number]>}
 */
export const oldestBrowsers = { chrome: [123, 0], firefox: [121, 0], safari: [17, 5] };
