import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../../dist/${path}`, import.meta.url), "utf8");
const inCore = [
  /Eigen \(MPL-2\.0\)/,
  /gitlab\.com\/libeigen/,
  /Emscripten authors/,
  /Gap Lab authors/,
];

test.each(["package/licences.md", "site/gaplab.js.licences.md", "site/site.js.licences.md"])(
  "%s lists what is in the core, and the npm packages",
  (path) => {
    for (const notice of [...inCore, /## temml [\d.]+ \(MIT\)\n\n.*Ron Kok/s]) {
      expect(read(path)).toMatch(notice);
    }
  },
);

test.each(["gaplab.js", "site.js"])(
  "a copy that %s saves of itself has all the notices",
  (name) => {
    const ownFunction = new Function(`return ${read(`site/${name}`).replace(/\(\);\s*$/, "")}`)();
    const words = (text) => text.replace(/\s+/g, " ").trim();
    expect(words(String(ownFunction).slice(0, 50_000))).toContain(
      words(read(`site/${name}.licences.md`)),
    );
  },
);

test("the site's core file has the core's notices", () => {
  const name = readdirSync("dist/site").find((file) => file.startsWith("core-"));
  for (const notice of inCore) {
    expect(read(`site/${name}`)).toMatch(notice);
  }
});

// Temml's own font is for non-commercial use only.
test("the only fonts are the site's four of STIX", () => {
  const fontsIn = (path) => read(path).match(/data:font\//g) ?? [];
  expect(fontsIn("site/gaplab.js")).toHaveLength(0);
  expect(fontsIn("site/site.js")).toHaveLength(4);
});
