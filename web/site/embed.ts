import { InputError } from "#package";
import "../features/lab-with-features.ts";
import { Lab } from "../lab/element/lab.ts";
import { labOf } from "../lab/element/lab-of.ts";
import { unpackView } from "../lab/share/link.ts";

/** The parameters of the address that become attributes of the lab. */
const attributes = Lab.observedAttributes;

function labInHash(): Lab {
  if (location.hash.length <= 1) {
    return new Lab();
  }
  const view = unpackView(location.hash.slice(1));
  if ("route" in view) {
    throw new InputError("", "This link is to a page of the site, which embed.html cannot show");
  }
  const lab = labOf(view);
  lab.display.set({ unit: view.unit ?? "nats", digits: view.digits ?? lab.display.digits });
  return lab;
}

/** The content of embed.html: a lab whose attributes are the query, and whose view is the hash. */
class Embed extends HTMLElement {
  connectedCallback(): void {
    this.style.display = "block";
    this.show();
    addEventListener("hashchange", () => this.show());
    new ResizeObserver(() => this.reportHeight()).observe(this);
  }

  private show(): void {
    try {
      const lab = labInHash();
      for (const [name, value] of new URLSearchParams(location.search)) {
        if (attributes.includes(name.toLowerCase())) {
          lab.setAttribute(name, value);
        }
      }
      this.replaceChildren(lab);
    } catch (error) {
      const note = Object.assign(document.createElement("p"), { role: "alert" });
      note.textContent = `Gap Lab cannot show this example. ${(error as Error).message}.`;
      this.replaceChildren(note);
    }
  }

  /** Course sites listen for this message, as a JSON string. Elsewhere the frame scrolls. */
  private reportHeight(): void {
    const height = Math.ceil(this.getBoundingClientRect().height);
    parent.postMessage(JSON.stringify({ subject: "lti.frameResize", height }), "*");
  }
}

customElements.define("gap-embed", Embed);
