import {
  type FullFiniteScenario,
  type FullGaussianScenario,
  InputError,
  type Scenario,
  withDefaults,
  withGaussianDefaults,
} from "#wasm/index.ts";
import { engine } from "../engine/client.ts";
import { Habits } from "../engine/habits.ts";
import { editGaussian } from "../gaussian/edit.ts";
import { type Breakage, EditHistory } from "./history.ts";
import { reading } from "./masses.ts";
import { getAt, isWithin, setAt } from "./paths.ts";
import { hasTableByDataset, reshape, type Shape } from "./reshape.ts";

/** An edit that waits for the reader's word, or that was refused. */
export interface Proposal {
  message: string;
  scenario?: Scenario;
}

/** A scenario under edit, with its history and its first fault. It raises `change`. */
export class ScenarioDocument extends EventTarget {
  history: EditHistory;
  error?: InputError;
  proposal?: Proposal;

  private gesture?: string;
  private filled?: FullFiniteScenario | FullGaussianScenario;
  private isValidating = false;
  private readonly habits = new Habits();

  constructor(
    /** What Reset returns to. */
    public original: Scenario,
    current: Scenario = original,
  ) {
    super();
    this.history = new EditHistory({ scenario: current });
    this.habits.follow(current);
  }

  /** As typed, and so perhaps invalid. Each edit makes a new object. */
  get scenario(): Scenario {
    return this.history.current.scenario;
  }

  /** What Break it has done to the scenario, until it is mended. */
  get breakage(): Breakage | undefined {
    return this.history.current.breakage;
  }

  /** The scenario with its defaults filled in. */
  get full(): FullFiniteScenario | FullGaussianScenario {
    const { scenario } = this;
    this.filled ??=
      scenario.space === "gaussian" ? withGaussianDefaults(scenario) : withDefaults(scenario);
    return this.filled;
  }

  get canUndo(): boolean {
    return this.history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  get isEdited(): boolean {
    return this.scenario !== this.original;
  }

  get(path: string): unknown {
    return getAt(this.full, path);
  }

  /** The fault at this path or inside it. */
  errorWithin(path: string): InputError | undefined {
    return this.error && isWithin(this.error.path, path) ? this.error : undefined;
  }

  /** Edits that share a `gesture` are one step of undo, until `endGesture`. */
  set(path: string, value: unknown, gesture?: string): void {
    const { full } = this;
    const edited =
      full.space === "gaussian" ? editGaussian(full, path, value) : setAt(full, path, value);
    const n = reading(edited.n);
    if (path === "n" && edited.space !== "gaussian" && Number.isInteger(n) && n >= 1) {
      this.resize({ n }, (resized) => ({ ...resized, n: edited.n }), gesture);
    } else {
      this.replace(edited, gesture);
    }
  }

  /** Changes sizes and keeps the rest valid. It asks first if a hand-written table would change. */
  resize(shape: Shape, finish = (resized: FullFiniteScenario) => resized, gesture?: string): void {
    const from = this.full;
    if (from.space === "gaussian") {
      return;
    }
    this.attempt(() => {
      const scenario = finish(reshape(from, shape));
      const tablesOf = (each: Scenario) => JSON.stringify([each.data, each.algorithm]);
      if (hasTableByDataset(from) && tablesOf(from) !== tablesOf(scenario)) {
        const message =
          "This reshapes your hand-written table: entries are copied or dropped to fit.";
        this.proposal = { message, scenario };
        this.announce();
      } else {
        this.replace(scenario, gesture);
      }
    });
  }

  /** Makes an edit that may be refused, and tells the reader if it is. */
  attempt(edit: () => void): void {
    try {
      edit();
    } catch (error) {
      if (!(error instanceof InputError)) {
        throw error;
      }
      this.proposal = { message: `${error.message}.` };
      this.announce();
    }
  }

  settleProposal(isAccepted: boolean): void {
    const scenario = this.proposal?.scenario;
    this.proposal = undefined;
    if (isAccepted && scenario) {
      this.replace(scenario);
    }
    this.announce();
  }

  replace(scenario: Scenario, gesture?: string): void {
    const continuesGesture = gesture !== undefined && gesture === this.gesture;
    this.show(this.history.edited(scenario, continuesGesture), gesture);
  }

  endGesture(): void {
    this.gesture = undefined;
  }

  undo(): void {
    this.show(this.history.undone());
  }

  redo(): void {
    this.show(this.history.redone());
  }

  reset(): void {
    this.show(this.history.followedBy({ scenario: this.original }));
  }

  /** Goes to another example, to which Reset then returns. Undo brings back the last one. */
  startFrom(scenario: Scenario): void {
    this.show(this.history.startedFrom(scenario, this.original));
  }

  /** Brings `error` up to date. Edits do so by themselves. */
  async validate(): Promise<void> {
    if (this.isValidating) {
      return;
    }
    this.isValidating = true;
    const { scenario } = this;
    const found: unknown = await engine.validate(scenario).catch((error: unknown) => error);
    this.isValidating = false;
    const error = found instanceof InputError ? found : undefined;
    if (scenario !== this.scenario) {
      await this.validate();
    } else if (error?.message !== this.error?.message) {
      this.error = error;
      this.announce();
    }
  }

  /** Every edit ends here. */
  show(history: EditHistory, gesture?: string): void {
    this.history = history;
    this.original = history.current.original ?? this.original;
    this.habits.follow(this.scenario);
    this.gesture = gesture;
    this.filled = undefined;
    this.proposal = undefined;
    this.announce();
    void this.validate();
  }

  private announce(): void {
    this.dispatchEvent(new Event("change"));
  }
}
