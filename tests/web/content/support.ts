import { catalogue, check, type Scenario } from "#package";

export const outlines = await catalogue();
export const ids = outlines.map((outline) => outline.id);

export async function resultOn(scenario: Scenario, id: string) {
  return (await check(scenario, { results: [id] })).results[0];
}
