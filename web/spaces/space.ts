import type { FullScenario, HypothesisOutline, Scenario, TermOutline, WorkOptions } from "#package";
import type { Figure } from "../base/figure/figure.ts";
import type { EditRules, ScenarioDocument } from "../base/scenario/document.ts";

/**
 * All that the page knows about one space. `Given` is its scenario as typed, and `Full` the same
 * with its defaults filled in. To add a space, write one of these in a folder of its own, and name
 * it in registry.ts.
 */
export interface PageSpace<Given extends Scenario = Scenario, Full = FullScenario>
  extends EditRules<Full>,
    Controls {
  /** Every field of the scenario, for the editor. */
  editor(document: ScenarioDocument): unknown;

  /** The figures that only this space has, by the names that links and embeds use. */
  figures: Record<string, Figure>;
  /** What a result opens with, given what its content file asks for. Left out, it is just that. */
  resultDefaults?(resultId: string, written: ResultDefaults): ResultDefaults;
  /** What is said of an example after its title and notes. */
  summary?(scenario: Given): string;
  /** What a term is made of, shown when the reader clicks it. */
  termDetails(scenario: Given, term: TermOutline): unknown;
  /** Numbers that illustrate a line of a proof which equates measures or tables. */
  conclusionValues?(
    conclusion: string,
    scenario: Given,
    options: WorkOptions,
  ): Promise<ConclusionValues | undefined>;

  /** How Break it violates a hypothesis within this space, if it can. */
  breakerFor(hypothesis: HypothesisOutline): Breaker<Full> | undefined;
  /** Whether a handful of scenarios of this size can be checked within one click. */
  isQuickToCheck(scenario: Given): boolean;

  /** The largest n at which a check keeps up with a slider. It is ∞ where there are closed forms. */
  largestQuickN(scenario: Given): number;
  /** The size of the differences in loss, which sets the useful range of λ. */
  lossScale(scenario: Given): number;
  /** The ids of bounds that can never apply here, and so get no card on the page of bounds. */
  unlistedBounds: readonly string[];
}

/** The controls of a space, each known by the path of the field that it edits. */
export interface Controls {
  /** In the editor's order. */
  controlPaths: readonly string[];
  /** It is `nothing` where the document's scenario has no such field. */
  control(document: ScenarioDocument, path: string): unknown;
}

export interface ResultDefaults {
  figure: string;
  /** The paths of the controls beside the figure. */
  controls: readonly string[];
}

export interface ConclusionValues {
  /** What the values are of. */
  about: string;
  values: number[];
}

/** A scenario that was altered to violate a hypothesis. */
export interface BrokenExample {
  scenario: Scenario;
  /** A plain sentence on what was altered. */
  change: string;
}

/** Proposes nearby examples, nearest first. The core judges whether they break anything. */
export type Breaker<Full = FullScenario> = (scenario: Full) => BrokenExample[];
