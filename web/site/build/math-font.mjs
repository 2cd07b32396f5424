import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

/**
 * @param {number} first
 * @param {number} last
 */
function codePoints(first, last) {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
}

// Upright and italic Latin, and the Greek, bold, sans, script and signs that the lab's TeX uses.
const characters = [
  codePoints(0x20, 0x7e),
  codePoints(0x1d434, 0x1d467),
  "ℎℓ𝐙𝐳𝒁𝒛𝔼ℝ𝖦𝖫𝖱𝒦𝒥𝒩ℳ𝒳𝒴ΘΣΔαβγεηθλμνξπτ𝛼𝛽𝛾𝜀𝜖𝜂𝜃𝜆𝜇𝜈𝜉𝜋𝜌𝜎𝜏𝛿",
  "−±×·⋅∘≤≥≠≈∼∝≪≫∈∞∫∑∏√∇∥‖∣→⇒′…⋯ˆ̂¯‾̄˜",
].join("");

/**
 * Lets `font.woff2?subset` be imported as a data URL of those characters: a tenth of the font.
 * @returns {import("vite").Plugin}
 */
export function mathFont() {
  const suffix = "?subset";
  /** @type {Map<string, Buffer>} Kept between the builds of watch mode. */
  const subsets = new Map();
  return {
    name: "math-font",
    enforce: "pre",
    load: {
      filter: { id: /\?subset$/ },
      async handler(id) {
        const font = readFileSync(id.slice(0, -suffix.length));
        const subset =
          subsets.get(id) ?? (await subsetFont(font, characters, { targetFormat: "woff2" }));
        subsets.set(id, subset);
        return `export default "data:font/woff2;base64,${subset.toString("base64")}";`;
      },
    },
  };
}
