import { type Scenario, type SpaceName, spaceOf } from "#package";
import { finite } from "./finite/space.ts";
import { gaussian } from "./gaussian/space.ts";
import { regression } from "./regression/space.ts";
import type { PageSpace } from "./space.ts";

// Each space has its own type of scenario. `pageSpaceOf` is what pairs the two correctly.
const byName: Record<SpaceName, unknown> = { finite, gaussian, regression };

export const pageSpaces = Object.values(byName) as PageSpace[];

export function pageSpaceOf(scenario: Scenario): PageSpace {
  return byName[spaceOf(scenario).name] as PageSpace;
}

export const allControlPaths = [...new Set(pageSpaces.flatMap((space) => space.controlPaths))];
