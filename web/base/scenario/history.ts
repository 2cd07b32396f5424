import type { Scenario } from "#package";

/** One use of Break it. */
export interface BrokenHypothesis {
  name: string;
  /** What was changed, as a sentence. */
  change: string;
}

/** What Break it has done to a scenario. */
export interface Breakage {
  hypotheses: BrokenHypothesis[];
  /** What Mend it returns to. */
  intact: Version;
  /** Whether the reader has edited the broken scenario. */
  isEdited: boolean;
}

/** One step of the history. */
export interface Version {
  scenario: Scenario;
  breakage?: Breakage;
  /** What Reset returns to. It is set only just before and just after a change of example. */
  original?: Scenario;
}

const longestHistory = 200;

/** The versions of a scenario that Undo and Redo reach. It never changes: each step makes another. */
export class EditHistory {
  /** In both lists, the version nearest to the current one is the last. */
  constructor(
    readonly current: Version,
    readonly past: readonly Version[] = [],
    readonly future: readonly Version[] = [],
  ) {}

  followedBy(version: Version): EditHistory {
    return new EditHistory(version, [...this.past.slice(1 - longestHistory), this.current]);
  }

  startedFrom(scenario: Scenario, lastOriginal: Scenario): EditHistory {
    const left = new EditHistory({ ...this.current, original: lastOriginal }, this.past);
    return left.followedBy({ scenario, original: scenario });
  }

  /** An edit that continues a gesture, such as a drag, adds no step of Undo. */
  edited(scenario: Scenario, continuesGesture: boolean): EditHistory {
    const { breakage } = this.current;
    const isFirstEdit = breakage && !breakage.isEdited;
    const version = {
      scenario,
      breakage: isFirstEdit ? { ...breakage, isEdited: true } : breakage,
    };
    return continuesGesture ? new EditHistory(version, this.past) : this.followedBy(version);
  }

  /** Breaks that follow each other are mended together, back to the reader's own work. */
  broken(scenario: Scenario, hypothesis: BrokenHypothesis): EditHistory {
    const earlier = this.current.breakage;
    const breakage =
      earlier && !earlier.isEdited
        ? { ...earlier, hypotheses: [...earlier.hypotheses, hypothesis] }
        : { hypotheses: [hypothesis], intact: this.current, isEdited: false };
    return this.followedBy({ scenario, breakage });
  }

  mended(): EditHistory {
    const { breakage } = this.current;
    return breakage ? this.followedBy(breakage.intact) : this;
  }

  undone(): EditHistory {
    const previous = this.past.at(-1);
    return previous
      ? new EditHistory(previous, this.past.slice(0, -1), [...this.future, this.current])
      : this;
  }

  redone(): EditHistory {
    const next = this.future.at(-1);
    return next
      ? new EditHistory(next, [...this.past, this.current], this.future.slice(0, -1))
      : this;
  }
}
