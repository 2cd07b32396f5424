const prefix = "gaplab:";

export const storageAdvice =
  "It is kept in this browser only, and Safari erases it after seven days without a visit.";

/**
 * The browser's storage, which may be forbidden or full. What cannot be saved is kept for this
 * visit, and `change` is raised when there is a new `warning` for the reader. `other-tab` is raised
 * when another tab may have changed an entry. Features use it through `SavedValue`.
 */
class SavedWork extends EventTarget {
  warning = "";
  /** What the browser refused to store. `null` is a removal. */
  private readonly unsaved = new Map<string, string | null>();

  constructor() {
    super();
    // A page that the Back button restores has missed the other tabs' storage events.
    for (const type of ["storage", "pageshow"]) {
      globalThis.addEventListener?.(type, () => this.dispatchEvent(new Event("other-tab")));
    }
  }

  read(key: string): string | null {
    const text = this.unsaved.has(key)
      ? this.unsaved.get(key)
      : this.attempt(() => localStorage.getItem(prefix + key));
    return text ?? null;
  }

  /** Damaged data is moved to another key and reported, never erased. */
  setAside(key: string, cause: string): void {
    const aside = `damaged:${key}:${Date.now()}`;
    if (this.write(aside, this.read(key))) {
      this.write(key, null);
    }
    this.warn(
      `Some saved work could not be read (${cause}). It is set aside in this browser's storage as “${prefix}${aside}”.`,
    );
  }

  /** `null` removes the entry. True if the browser took it. */
  write(key: string, text: string | null): boolean {
    this.unsaved.set(key, text);
    this.attempt(() => {
      if (text === null) {
        localStorage.removeItem(prefix + key);
      } else {
        localStorage.setItem(prefix + key, text);
      }
      this.unsaved.delete(key);
    });
    return !this.unsaved.has(key);
  }

  keys(start: string): string[] {
    const stored = this.attempt(() => Object.keys(localStorage)) ?? [];
    const ours = stored
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
    const all = new Set([...ours, ...this.unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(start) && this.unsaved.get(key) !== null);
  }

  private attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch {
      this.warn(
        "This browser's storage is blocked or full, so your work and progress are not saved. Save a file to keep them.",
      );
      return undefined;
    }
  }

  private warn(warning: string): void {
    if (warning !== this.warning) {
      this.warning = warning;
      // A read may happen while the listener is rendering.
      queueMicrotask(() => this.dispatchEvent(new Event("change")));
    }
  }
}

export const savedWork = new SavedWork();
