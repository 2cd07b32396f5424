import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./process.mjs";

/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Library */

/** @param {Library} library */
function sectionOf({ name, version, identifier, text = "" }) {
  return `## ${name} ${version} (${identifier})\n\n${text.trim()}\n`;
}

/**
 * The licences of everything in a bundle, as Markdown: ours, the core's, and the npm packages'.
 * @param {Library[]} libraries as Vite lists them. It cannot see inside the WebAssembly.
 */
export function licenceList(libraries) {
  const own = `## Gap Lab (MIT)\n\n${readFileSync(join(root, "LICENSE"), "utf8")}`;
  const core = readFileSync(new URL("core-licences.md", import.meta.url), "utf8");
  return ["# Licences\n", own, core, ...libraries.map(sectionOf)].join("\n");
}

/**
 * The list as a comment, which minifiers keep because of its `!`. Each paragraph goes on one line,
 * so that gzip stores a licence once however its copies were wrapped.
 * @param {string} list
 */
export function licenceComment(list) {
  const paragraphs = list.split(/\n\s*\n/).map((text) => text.replace(/\s+/g, " ").trim());
  return `/*! ${paragraphs.join("\n").replaceAll("*/", "* /")} */\n`;
}
