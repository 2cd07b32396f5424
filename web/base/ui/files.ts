import { html, type TemplateResult } from "lit";
import { DownloadHelp, mayBlockDownloads } from "./download-help.ts";

export function download(name: string, content: BlobPart, type: string): void {
  const file = new File([content], name, { type });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Browsers read the address some time after the click, and do not say when. A minute is ample.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  if (mayBlockDownloads()) {
    document.querySelector("gap-download-help")?.remove();
    document.body.append(Object.assign(new DownloadHelp(), { file, address: link.href }));
  }
}

/** A title as the stem of a file's name. */
export function fileStem(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["gaplab"];
  const longestStem = 60;
  return words.join("-").slice(0, longestStem);
}

/** A button that asks for a file. `accept` is as on `<input type="file">`. */
export function fileButton(
  label: string,
  accept: string,
  open: (file: File) => void,
): TemplateResult {
  const choose = ({ currentTarget }: Event) =>
    ((currentTarget as HTMLElement).nextElementSibling as HTMLInputElement).click();
  const chosen = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) {
      open(file);
    }
    // Otherwise choosing the same file again would raise no event.
    input.value = "";
  };
  return html`<button @click=${choose}>${label}</button>
    <input type="file" hidden accept=${accept} aria-label=${label} @change=${chosen} />`;
}
