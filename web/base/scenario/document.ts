import {
  type FullFiniteScenario,
  type FullGaussianScenario,
  InputError,
  labelledMessage,
  type Scenario,
  type Typed,
  withDefaults,
  withGaussianDefaults,
} from "#package";
import {
  hasTableByDataset,
  longestListedDataset,
  reshape,
  type Shape,
} from "../../spaces/finite/reshape.ts";
import { editGaussian, mostListedPoints } from "../../spaces/gaussian/edit.ts";
import { engine } from "../engine/client.ts";
import { RecentCalls } from "../engine/recent-calls.ts";
import { withWholeDataset } from "./earlier.ts";
import { type Breakage, EditHistory } from "./history.ts";
import { reading } from "./masses.ts";
import { getAt, isWithin, setAt } from "./paths.ts";

/** An edit that waits for the reader's word, or that was refused. */
export interface Proposal {
  message: string;
  scenario?: Scenario;
}

function summaryOf(errors: readonly InputError[]): string {
  return errors.map(({ path, message }) => path + message).join();
}

/** A scenario under edit, with its history and its faults. It raises `change`. */
export class ScenarioDocument extends EventTarget {
  history: EditHistory;
  /** One for each bad cell or list. */
  errors: readonly InputError[] = [];
  proposal?: Proposal;
  /** The field whose edit made the proposal, and which shows it. */
  proposalPath = "";

  private gesture?: string;
  private filled?: FullFiniteScenario | FullGaussianScenario;
  private isValidating = false;
  private readonly recentCalls = new RecentCalls();

  constructor(
    /** What Reset returns to. */
    public original: Scenario,
    current: Scenario = original,
  ) {
    super();
    this.history = new EditHistory({ scenario: current });
    this.recentCalls.follow(current);
  }

  /** As typed, and so perhaps invalid. Each edit makes a new object. */
  get scenario(): Scenario {
    return this.history.current.scenario;
  }

  /** The scenarios that Undo reaches, oldest first. */
  get past(): Scenario[] {
    return this.history.past.map(({ scenario }) => scenario);
  }

  /** The fault for which a check is refused. */
  get error(): InputError | undefined {
    return this.errors[0];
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

  /** The faults at this path or inside it. */
  errorsWithin(path: string): InputError[] {
    return this.errors.filter((error) => isWithin(error.path, path));
  }

  /** Edits that share a `gesture` are one step of undo, until `endGesture`. */
  set(path: string, value: unknown, gesture?: string): void {
    const { full } = this;
    const n = path === "n" ? reading(value as Typed) : Number.NaN;
    const changesSize = Number.isInteger(n) && n >= 1;
    if (full.space === "gaussian") {
      const from = changesSize ? withWholeDataset(full, this.past, mostListedPoints) : full;
      this.replace(editGaussian(from, path, value), gesture);
    } else if (changesSize) {
      const from = withWholeDataset(full, this.past, longestListedDataset);
      const resized = () => setAt(reshape(from, { n }), path, value);
      this.attempt(path, () => this.replaceWithConsent(path, resized(), gesture));
    } else {
      this.replace(setAt(full, path, value), gesture);
    }
  }

  /** Changes the loss table's size, and keeps the rest valid. */
  resize(shape: Shape, finish = (resized: FullFiniteScenario) => resized): void {
    const { full } = this;
    if (full.space !== "gaussian") {
      this.attempt("loss", () => this.replaceWithConsent("loss", finish(reshape(full, shape))));
    }
  }

  /** Makes an edit that may be refused, and tells the reader at the field `path` if it is. */
  attempt(path: string, edit: () => void): void {
    try {
      edit();
    } catch (error) {
      if (!(error instanceof InputError)) {
        throw error;
      }
      this.propose(path, { message: `${labelledMessage(error).replace(/\.$/, "")}.` });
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

  /** Brings `errors` up to date. Edits do so by themselves. */
  async validate(): Promise<void> {
    if (this.isValidating) {
      return;
    }
    this.isValidating = true;
    const { scenario } = this;
    // A failure that is no fault of the input is reported by the view that checks the scenario.
    const faults = await engine.faultsOf(scenario).catch(() => []);
    this.isValidating = false;
    const errors = faults.map(({ path, detail, fault }) => {
      const error = new InputError(path, detail, fault);
      error.message = labelledMessage(error, scenario);
      return error;
    });
    if (scenario !== this.scenario) {
      await this.validate();
    } else if (summaryOf(errors) !== summaryOf(this.errors)) {
      this.errors = errors;
      this.announce();
    }
  }

  /** Every edit ends here. */
  show(history: EditHistory, gesture?: string): void {
    this.history = history;
    this.original = history.current.original ?? this.original;
    this.recentCalls.follow(this.scenario);
    this.gesture = gesture;
    this.filled = undefined;
    this.proposal = undefined;
    this.announce();
    void this.validate();
  }

  /** Asks first if a hand-written table would change. */
  private replaceWithConsent(path: string, scenario: FullFiniteScenario, gesture?: string): void {
    const tablesOf = (each: Scenario) => JSON.stringify([each.data, each.algorithm]);
    if (hasTableByDataset(scenario) && tablesOf(scenario) !== tablesOf(this.scenario)) {
      const message =
        "This reshapes your hand-written table: entries are copied or dropped to fit.";
      this.propose(path, { message, scenario });
    } else {
      this.replace(scenario, gesture);
    }
  }

  private propose(path: string, proposal: Proposal): void {
    this.proposal = proposal;
    this.proposalPath = path;
    this.announce();
  }

  private announce(): void {
    this.dispatchEvent(new Event("change"));
  }
}
