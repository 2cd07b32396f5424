// Used by the release and by the page, so it needs nothing of Node or of the browser.

/**
 * A script element around a bundle. The HTML parser would act on `</script` and `<!--`, which in
 * minified code stand only inside strings and patterns, where `\x3C` is the same character.
 * @param {string} source
 */
export function inlineScript(source) {
  return `<script>${source.replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;
}

/**
 * The script that holds the site's core, for web/base/engine/core-file.ts.
 * @param {string} base64
 */
export function coreScript(base64) {
  return `globalThis.gaplabCore = "${base64}";`;
}

/**
 * The site's page with its script inside.
 * @param {string} page the text of index.html
 * @param {string} source the text of the core's script, and then of site.js
 */
export function oneFileLab(page, source) {
  return page.replace('<script src="site.js"></script>', () => inlineScript(source));
}
