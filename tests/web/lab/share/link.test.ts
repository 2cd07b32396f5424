import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, readAddress } from "#package";
import { isPublicAddress } from "../../../../web/lab/share/address.ts";
import {
  checksum,
  largestLinkBytes,
  packView,
  unpackView,
} from "../../../../web/lab/share/link.ts";

const scenario = {
  version: 1,
  loss: [["0,25", "inf"]],
  n: "3",
  data: { kind: "iid", p: ["100%"] },
  algorithm: { kind: "erm" },
};
const packed = packView({ result: "theorem-14", scenario });

/** A link with a right checksum, made by another deflater. */
function linkOf(text) {
  return linkWithPayload(deflateRawSync(text));
}

function linkWithPayload(bytes) {
  const body = `1.${Buffer.from(bytes).toString("base64url")}`;
  return `${body}.${checksum(body)}`;
}

test("every kind of view comes back as it was, whatever its text", () => {
  const property = fc.property(fc.string({ unit: "binary" }), (text) => {
    const titled = { ...scenario, title: text };
    const views = [
      { result: "lemma-3", scenario: titled, figure: "sweep", printed: true, unit: "bits" },
      { claim: text, scenario: titled, digits: 12 },
      { exercise: text, seed: 7 },
      { exercise: { question: text }, seed: "7" },
      { route: text, scenario: titled },
    ];
    expect(views.map((view) => unpackView(packView(view)))).toEqual(views);
  });
  fc.assert(property, { seed: 4, numRuns: 50 });
});

test("a long view, of many slices, comes back too", () => {
  const notes = fc.sample(fc.string({ unit: "grapheme" }), { seed: 1, numRuns: 3000 }).join("");
  const view = { claim: "gen >= 0", scenario: { ...scenario, notes } };
  expect(packView(view).length).toBeGreaterThan(10_000);
  expect(unpackView(packView(view))).toEqual(view);
});

test("an infinite loss survives", () => {
  const view = { result: "lemma-3", scenario: { ...scenario, loss: [[0, Infinity]] } };
  expect(unpackView(packView(view)).scenario.loss).toEqual([[0, "inf"]]);
});

test("every truncation and every changed character is noticed", () => {
  for (let index = 0; index < packed.length; index++) {
    expect(() => unpackView(packed.slice(0, index))).toThrow("incomplete");
    const other = packed[index] === "a" ? "b" : "a";
    const changed = packed.slice(0, index) + other + packed.slice(index + 1);
    expect(() => unpackView(changed)).toThrow(/damaged|incomplete/);
  }
});

test("punctuation after a link is ignored", () => {
  expect(unpackView(`${packed}).`)).toEqual(unpackView(packed));
});

test("a newer link, or a newer scenario in one, is named as such", () => {
  expect(() => unpackView(packed.replace("1.", "2."))).toThrow("newer Gap Lab");
  const view = { result: "lemma-3", scenario: { ...scenario, version: 2 } };
  expect(() => unpackView(packView(view))).toThrow("newer Gap Lab");
});

test("a link that holds no view is damaged", () => {
  for (const text of ["{", "null", '{"unit":"bans","route":""}', "[".repeat(100_000)]) {
    expect(() => unpackView(linkOf(text))).toThrow("damaged");
  }
});

test("malformed text gives a view or an InputError", () => {
  const json = JSON.stringify({ result: "theorem-14", scenario });
  const editedJson = fc
    .tuple(fc.nat(json.length), fc.nat(5), fc.string({ maxLength: 2 }))
    .map(([start, length, insert]) => json.slice(0, start) + insert + json.slice(start + length));
  // A right checksum lets the damage reach the inflater and the schema.
  const links = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.uint8Array().map(linkWithPayload),
    fc.json().map(linkOf),
    editedJson.map(linkOf),
  );
  const readsOrRefuses = (link) => {
    try {
      return unpackView(link).scenario.version === 1;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(links, readsOrRefuses), { seed: 8, numRuns: 2000 });
});

test("the limit holds both ways", () => {
  const view = (size) => ({ route: "x".repeat(size - '{"route":""}'.length) });
  expect(unpackView(packView(view(largestLinkBytes)))).toEqual(view(largestLinkBytes));
  expect(() => packView(view(largestLinkBytes + 1))).toThrow("too large for a link");
  expect(() => unpackView(linkOf(" ".repeat(20 * largestLinkBytes)))).toThrow("more than 2 MB");
});

test("a public address is read as people type it", () => {
  const lab = "https://example.org/lab/";
  for (const typed of [lab, " example.org/lab ", "HTTPS://Example.org/lab/#/theorem-14"]) {
    expect(readAddress(typed, "base")).toBe(lab);
  }
  expect(readAddress(`${lab}gaplab.html`, "base")).toBe(`${lab}gaplab.html`);
  for (const typed of ["", "my notes", "javascript:alert(1)", "file:///notes", "/lab"]) {
    expect(() => readAddress(typed, "base")).toThrow("must be a web address");
  }
});

test("only an address beyond this computer isPublicAddress", () => {
  const local = ["file:///a.html", "http://localhost:8080/", "http://127.0.0.1/", "http://[::1]/"];
  expect([...local, undefined].filter(isPublicAddress)).toEqual([]);
  expect(isPublicAddress("https://localhost.example.org/")).toBe(true);
});
