import { channelsOf } from "./colour.ts";

// In pixels.
const margin = 12;
const headingHeight = 26;
const spacing = 6;

/** These are written on an element only where they differ from its parent's. */
const inheritedStyles = `color fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray
  stroke-linecap stroke-linejoin paint-order font-family font-size font-style font-weight
  text-anchor dominant-baseline visibility`.split(/\s+/);
/** These are written only where they differ from the default. */
const uninheritedDefaults = new Map([
  ["opacity", "1"],
  ["stop-color", "rgb(0, 0, 0)"],
]);

function create(name: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, String(value));
  }
  return element;
}

/** `color-mix` computes to `color()` or `oklab()`, which drawing programs cannot read. */
function asRgb(value: string): string {
  if (!/^(color|(ok)?l(ab|ch))\(/.test(value)) {
    return value;
  }
  const [red, green, blue, alpha = 255] = channelsOf(value);
  const channels = `${red}, ${green}, ${blue}`;
  return alpha === 255 ? `rgb(${channels})` : `rgba(${channels}, ${(alpha / 255).toFixed(3)})`;
}

/** A copy that carries its computed styles as attributes, and so needs no style sheet. */
function standaloneCopy(original: Element, parentStyle?: CSSStyleDeclaration): Element {
  const copy = original.cloneNode() as Element;
  const style = getComputedStyle(original);
  for (const name of ["class", "style", "tabindex"]) {
    copy.removeAttribute(name);
  }
  for (const name of [...inheritedStyles, ...uninheritedDefaults.keys()]) {
    const value = style.getPropertyValue(name);
    copy.removeAttribute(name);
    if (value !== (uninheritedDefaults.get(name) ?? parentStyle?.getPropertyValue(name))) {
      copy.setAttribute(name, asRgb(value));
    }
  }
  for (const child of original.childNodes) {
    if (child instanceof Text) {
      copy.append(child.data);
    } else if (child instanceof Element && getComputedStyle(child).display !== "none") {
      copy.append(standaloneCopy(child, style));
    }
  }
  return copy;
}

function sizeOf(drawing: SVGSVGElement): DOMRect {
  return drawing.hasAttribute("viewBox")
    ? drawing.viewBox.baseVal
    : drawing.getBoundingClientRect();
}

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

/** The drawings one under another, below their heading, on the colour of the page. */
export function pictureOf(heading: string, drawings: SVGSVGElement[], background: string): Picture {
  const outermost = drawings.filter((drawing) => !drawing.ownerSVGElement);
  const [first] = outermost;
  if (!first) {
    throw new Error("There is no figure to export yet");
  }
  const { fill, fontFamily } = getComputedStyle(first);
  const font = { "font-weight": 600, "font-size": 14, "font-family": fontFamily };
  const title = create("text", { x: margin, y: margin + 13, fill: asRgb(fill), ...font });
  title.textContent = heading;

  let top = margin + (heading ? headingHeight : 0);
  const copies = outermost.map((drawing) => {
    const { width, height } = sizeOf(drawing);
    const copy = standaloneCopy(drawing);
    const place = { x: margin, y: top, width, height, overflow: "visible" };
    for (const [name, value] of Object.entries(place)) {
      copy.setAttribute(name, String(value));
    }
    top += height + spacing;
    return copy;
  });

  const width = Math.ceil(Math.max(...outermost.map((each) => sizeOf(each).width))) + 2 * margin;
  const height = Math.ceil(top) + margin;
  const root = create("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  root.append(create("rect", { width, height, fill: asRgb(background) }), title, ...copies);
  // XML has no way to write a control character that a label may hold.
  const unwritable = /[^\P{Cc}\t\n\r]|\p{Cs}|[\ufffe\uffff]/gu;
  const svg = new XMLSerializer().serializeToString(root).replace(unwritable, "\ufffd");
  return { svg, width, height };
}

/** At three pixels to the point, which is sharp on a slide. */
export async function pngOf({ svg, width, height }: Picture): Promise<Blob> {
  const sharpness = 3;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width * sharpness, height * sharpness);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
