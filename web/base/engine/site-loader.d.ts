/** What site/build/site-loader.mjs gives to the code of site.js. The other scripts lack it. */
declare const gaplabLoader: {
  /** Runs a script that lies beside site.js. */
  loadFile(name: string): Promise<void>;
  /** Fetches all of the site's code, and runs none of it. Files that came at once would stall a drag. */
  loadAllInTurn(): Promise<void>;
  workerSource(): Promise<string>;
  wholeSource(): Promise<string>;
};
