// This function is site.js. The build copies its text, so it can use nothing outside itself.

/**
 * @typedef {object} Plan
 * @property {string} entry the chunk that runs first
 * @property {Record<string, number[]>} needs for each chunk behind an `import()`, its files' numbers
 * @property {string[]} files
 * @property {string[]} worker the chunks that the Worker needs, its entry first
 *
 * @typedef {(require: (name: string) => object, exports: object, loader: object) => void} Chunk
 */

/**
 * Runs the site's chunks, and loads each file of them when it is first needed. The files are
 * classic scripts, since a page on file:// can load nothing else.
 * @param {Plan} plan
 * @param {Record<string, Chunk>} chunks those that come with this script
 */
export function gaplabSite(plan, chunks) {
  /* NOTICES */
  const script = /** @type {HTMLScriptElement | null} */ (globalThis.document?.currentScript);
  /** @type {Map<string, object>} */
  const modules = new Map();
  /** @type {Map<string, Promise<void>>} */
  const requests = new Map();
  const arrived = new Set();

  /** @param {string} name */
  function require(name) {
    if (!modules.has(name)) {
      const exports = {};
      modules.set(name, exports);
      /** @type {Chunk} */ (chunks[name])(require, exports, loader);
    }
    return /** @type {object} */ (modules.get(name));
  }

  /** @param {string} file */
  function requestFile(file) {
    const element = Object.assign(document.createElement("script"), {
      src: new URL(file, script?.src || location.href).href,
      // A file's chunks are handed over through its own element.
      chunks,
    });
    document.head.append(element);
    return new Promise((resolve, reject) => {
      element.onload = () => resolve(void arrived.add(file));
      element.onerror = () => {
        element.remove();
        requests.delete(file);
        reject(new Error(`The lab's file ${file} did not load. Try reloading the page`));
      };
    });
  }

  /** @param {string} file */
  function loadFile(file) {
    const request = requests.get(file) ?? requestFile(file);
    requests.set(file, request);
    return request;
  }

  /** @param {string} name */
  function missingFiles(name) {
    const files = (plan.needs[name] ?? []).map((index) => plan.files[index] ?? "");
    return files.filter((file) => !arrived.has(file));
  }

  /**
   * A script that needs no other file.
   * @param {string} entry
   * @param {string[]} names
   */
  function sourceOf(entry, names) {
    const ownPlan = JSON.stringify({ entry, needs: {}, files: [], worker: plan.worker });
    const ownChunks = names.map((name) => `${JSON.stringify(name)}:${chunks[name]}`);
    return `(${gaplabSite})(${ownPlan},{${ownChunks}});`;
  }

  const loader = {
    loadFile,

    async loadAllInTurn() {
      for (const file of plan.files) {
        await loadFile(file);
      }
    },

    /** @param {string} name */
    async import(name) {
      const missing = missingFiles(name);
      // Code that is here already runs without a timer, which would not fire while printing.
      if (missing.length > 0) {
        await Promise.all(missing.map(loadFile));
        // The browser needs an idle main thread to start the Worker. A timer of 0
        // fires before its own steps are through. 10 ms is under a frame.
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      return require(name);
    },

    async workerSource() {
      const [entry = ""] = plan.worker;
      await Promise.all(missingFiles(entry).map(loadFile));
      return sourceOf(entry, plan.worker);
    },

    async wholeSource() {
      await Promise.all(plan.files.map(loadFile));
      return sourceOf(plan.entry, Object.keys(chunks));
    },
  };

  require(plan.entry);
}
