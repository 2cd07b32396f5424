import * as v from "valibot";
import { readAddress } from "#package";
import { SavedValue } from "../../base/storage/saved-value.ts";
import { packView } from "./link.ts";
import type { View } from "./view.ts";

// The "base" is the address of the hosted lab, at which shared links open.

function readBase(typed: string): string {
  return readAddress(typed, "The public address");
}

const plainText = { parse: String, stringify: String };
const saved = new SavedValue<string | undefined>(
  "base-address:1",
  v.pipe(v.string(), v.transform(readBase)),
  undefined,
  plainText,
);

export function savedBase(): string | undefined {
  return saved.value;
}

/** Empty text returns to the page's own setting. */
export function saveBase(typed: string): void {
  saved.update(() => (typed.trim() ? readBase(typed) : undefined));
}

/** Notes that only include gaplab.js have no base, unless their author gives one. */
export function declaredBase(): string | undefined {
  const declared = document.querySelector("[data-gaplab-base]")?.getAttribute("data-gaplab-base");
  if (typeof declared !== "string" || !URL.canParse(declared, location.href)) {
    return undefined;
  }
  const { href } = new URL(declared, location.href);
  return /^(https?|file):/.test(href) ? href.replace(/[?#].*/s, "") : undefined;
}

export function baseAddress(): string | undefined {
  return savedBase() ?? declaredBase();
}

/** Whether an address means the same on someone else's computer. */
export function isPublicAddress(address: string | undefined): address is string {
  const thisComputer = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
  return /^https?:/.test(address ?? "") && !thisComputer.test(new URL(address ?? "").hostname);
}

/** The lab as one file has no gaplab.js or embed.html beside it. */
export function isOneFile(base: string): boolean {
  return /\.html?$/i.test(base) && !base.endsWith("/index.html");
}

export function linkTo(view: View, base: string): string {
  const isPlainPage = "route" in view && !view.scenario && !view.unit;
  return isPlainPage ? `${base}#/${view.route}` : `${base}#/shared/${packView(view)}`;
}
