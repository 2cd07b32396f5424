// Controls for vectors, covariances and normal laws, for every space whose measures are normal.

import { html, nothing } from "lit";
import { ruleBroken } from "../../../base/fields/field.ts";
import { checkbox } from "../../../base/ui/choices.ts";
import type { Target } from "../controls.ts";
import { earlierValue } from "../earlier.ts";
import "./coordinates-field.ts";

export function coordinates({ document, path }: Target, label: string): unknown {
  return document.get(path)
    ? html`<gap-coordinates .document=${document} .path=${path} .label=${label}></gap-coordinates>`
    : nothing;
}

/** For a word such as "lebesgue", which has no field of its own to show its faults. */
export function faultsAt({ document, path }: Target): unknown {
  return document
    .errorsWithin(path)
    .map((error) => html`<p class="error">This ${ruleBroken(error)}.</p>`);
}

/** A reference Q: Lebesgue measure, or a normal law that `normal` edits and that starts as `standard`. */
export function referenceOrLebesgue<At extends Target>(
  at: At,
  label: string,
  normal: (at: At, label: string) => unknown,
  standard: unknown,
): unknown {
  const { document, path } = at;
  const isFlat = document.get(path) === "lebesgue";
  const lastNormal = () =>
    earlierValue(document, path, (value) => value !== "lebesgue") ?? standard;
  const choose = (wantsFlat: boolean) => document.set(path, wantsFlat ? "lebesgue" : lastNormal());
  return html`<div>
    ${isFlat ? nothing : normal(at, label)}
    ${checkbox(`${isFlat ? label : "Q"} is Lebesgue measure`, isFlat, choose)}
    ${isFlat ? faultsAt(at) : nothing}
  </div>`;
}
