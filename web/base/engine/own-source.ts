// The running script as text. A page on file:// or another origin could not fetch it.

// The build wraps gaplab.js and gaplab-full.js in this function.
declare function gaplabScript(): void;

/** A script that has the whole lab and its core inside, for a file that has to work alone. */
export async function standaloneSource(): Promise<string> {
  return `(${gaplabScript})();`;
}

/** The same script runs as the Worker. */
export const workerSource = standaloneSource;

/** There is nothing to send, since that script has the core inside. */
export async function sendCore(_worker: Worker): Promise<void> {}
