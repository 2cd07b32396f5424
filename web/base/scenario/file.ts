import { InputError, parseScenario, requireScenarioSize, type Scenario } from "#package";
import { engine } from "../engine/client.ts";

/** Whether the editor has a cell in which to correct the fault. A wrong length or index has none. */
function isMendable(error: unknown): boolean {
  return (
    error instanceof InputError &&
    error.path !== "loss" &&
    !/one for each|index of a/.test(error.detail)
  );
}

/** Reads a scenario that the editor can show. Bad values pass, so that they can be mended there. */
export async function readScenarioFile(file: Blob): Promise<Scenario> {
  requireScenarioSize(file.size);
  const scenario = parseScenario(new TextDecoder().decode(await file.arrayBuffer()));
  await engine.validate(scenario).catch((error: unknown) => {
    if (!isMendable(error)) {
      throw error;
    }
  });
  return scenario;
}
