const greek = new Map(
  Object.entries({
    α: "alpha",
    β: "beta",
    γ: "gamma",
    δ: "delta",
    ε: "varepsilon",
    η: "eta",
    θ: "theta",
    λ: "lambda",
    μ: "mu",
    π: "pi",
    σ: "sigma",
    τ: "tau",
    Δ: "Delta",
    Θ: "Theta",
    Σ: "Sigma",
  }).map(([letter, name]) => [letter, `$\\${name}$`]),
);

const symbols = new Map(
  Object.entries({
    "\\": "\\textbackslash{}",
    "^": "\\^{}",
    "~": "\\~{}",
    "<": "\\textless{}",
    ">": "\\textgreater{}",
    "|": "\\textbar{}",
    "−": "$-$",
    "–": "--",
    "—": "---",
    "‘": "`",
    "’": "'",
    "“": "``",
    "”": "''",
    "…": "\\dots{}",
    "·": "$\\cdot$",
    "×": "$\\times$",
    "≤": "$\\le$",
    "≥": "$\\ge$",
    "∞": "$\\infty$",
    "₁": "$_1$",
    "₂": "$_2$",
  }),
);

/** LaTeX's accent commands, by the code point of Unicode's combining mark. */
const accents: Record<number, string> = {
  768: "`",
  769: "'",
  770: "^",
  771: "~",
  776: '"',
  778: "r",
  780: "v",
  807: "c",
};

/** Printable ASCII, and the other letters in LaTeX's default fonts. */
const printedAsItIs = /[ -~ßæÆœŒøØłŁ]/;

function characterTex(character: string): string {
  if ("#$%&_{}".includes(character)) {
    return `\\${character}`;
  }
  const known = symbols.get(character) ?? greek.get(character);
  if (known) {
    return known;
  }
  if (printedAsItIs.test(character)) {
    return character;
  }
  const [, letter, mark = ""] = character.normalize("NFD").match(/^([a-z])(.)$/i) ?? [];
  const accent = accents[mark.charCodeAt(0)];
  if (accent) {
    return `\\${accent}{${letter}}`;
  }
  // pdfLaTeX stops at a character that its fonts lack, so its code point is printed instead.
  return `[U+${character.codePointAt(0)?.toString(16).toUpperCase()}]`;
}

/** Any text, as LaTeX that prints it and runs none of it. */
export function latexText(text: string): string {
  return [...text.normalize().replace(/\s+/g, " ")].map(characterTex).join("");
}
