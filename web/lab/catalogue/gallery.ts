import type { Scenario } from "#package";

const files = import.meta.glob<Scenario>("../../content/gallery/*.json", {
  eager: true,
  import: "default",
});

/** The ready-made learning problems, by the names of their files. */
export const gallery = new Map<string, Scenario>(
  Object.entries(files).map(([path, scenario]) => [
    path.slice("../../content/gallery/".length, -".json".length),
    scenario,
  ]),
);

export function galleryExample(name: string): Scenario {
  const scenario = gallery.get(name);
  if (!scenario) {
    throw new Error(`The gallery has no example called “${name}”`);
  }
  return scenario;
}
