// Decides which of the site's chunks go into which file. There are too many to fetch one by one.

import { join } from "node:path";
import { sources } from "../../../wasm/toolchain/paths.mjs";
import { root } from "../../../wasm/toolchain/process.mjs";

/** @typedef {import("vite").Rolldown.OutputChunk} Chunk */

/**
 * A chunk, and all that it imports.
 * @param {Chunk} start
 * @param {Chunk[]} chunks
 * @param {("imports" | "dynamicImports")[]} [kinds]
 */
function closureOf(start, chunks, kinds = ["imports"]) {
  const found = new Set([start]);
  for (const chunk of found) {
    const names = kinds.flatMap((kind) => chunk[kind]);
    for (const imported of chunks.filter(({ fileName }) => names.includes(fileName))) {
      found.add(imported);
    }
  }
  return [...found];
}

/** @param {Chunk[]} chunks */
function sizeOf(chunks) {
  return chunks.reduce((sum, { code }) => sum + code.length, 0);
}

/**
 * Gives each list of chunks a file, with those that no earlier list has. So the first lists load
 * nothing that they do not need, and the later ones load little more.
 * @param {Chunk[][]} lists
 */
function filesFor(lists) {
  const placed = new Set();
  return lists.map((list) => {
    const own = list.filter((chunk) => !placed.has(chunk));
    for (const chunk of own) {
      placed.add(chunk);
    }
    return own;
  });
}

/**
 * `first` goes into site.js, and each of the `parts` into a file. `needs` and `worker` are for the
 * plan of site-loader.mjs. `everyVisit` has the numbers of the parts that any page needs.
 * `runOnPage` has the chunks that a first visit runs on the main thread.
 * @param {Chunk[]} chunks
 */
export function layOut(chunks) {
  /** @param {string} path */
  const chunkOf = (path) =>
    /** @type {Chunk} */ (chunks.find(({ facadeModuleId }) => facadeModuleId === join(root, path)));
  const first = closureOf(chunkOf(sources.site), chunks);
  // A Worker can load nothing later.
  const worker = closureOf(chunkOf(sources.siteWorker), chunks, ["imports", "dynamicImports"]);
  const firstVisits = sources.firstVisits.map((path) =>
    path === sources.siteWorker ? worker : closureOf(chunkOf(path), chunks),
  );
  const onDemand = chunks
    .filter(({ fileName }) => chunks.some((each) => each.dynamicImports.includes(fileName)))
    .map((chunk) => closureOf(chunk, chunks))
    .sort((one, other) => sizeOf(one) - sizeOf(other));
  const parts = filesFor([first, ...firstVisits, ...onDemand])
    .slice(1)
    .filter((part) => part.length > 0);
  /** @param {Chunk[]} list */
  const partsOf = (list) =>
    parts.flatMap((part, index) => (part.some((chunk) => list.includes(chunk)) ? [index] : []));
  const needs = Object.fromEntries(
    [...onDemand, worker].map((list) => [list[0]?.fileName, partsOf(list)]),
  );
  return {
    first,
    parts,
    needs,
    worker: worker.map(({ fileName }) => fileName),
    everyVisit: partsOf([...worker, ...closureOf(chunkOf(sources.siteFonts), chunks)]),
    runOnPage: new Set(firstVisits.filter((list) => list !== worker).flat()),
  };
}
