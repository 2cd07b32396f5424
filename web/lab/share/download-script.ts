import { standaloneSource } from "../../base/engine/own-source.ts";
import { download } from "../../base/ui/files.ts";

/** The site's own script does all that gaplab.js does, and stands in where that cannot be fetched. */
async function embeddableSource(): Promise<string> {
  const siteScript = document.querySelector<HTMLScriptElement>('script[src="site.js"]');
  if (!customElements.get("gap-site") || !siteScript?.src.startsWith("http")) {
    return standaloneSource();
  }
  const response = await fetch(new URL("gaplab.js", siteScript.src)).catch(() => undefined);
  return response?.ok ? response.text() : standaloneSource();
}

export async function downloadScript(): Promise<void> {
  // The byte-order mark keeps the script UTF-8 inside notes of any encoding.
  download("gaplab.js", `\ufeff${await embeddableSource()}`, "text/javascript");
}
