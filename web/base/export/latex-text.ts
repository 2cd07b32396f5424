const greek = new Map(
  `α alpha,β beta,γ gamma,δ delta,ε varepsilon,η eta,θ theta,λ lambda,μ mu,π pi,σ sigma,τ tau,Δ Delta,Θ Theta,Σ Sigma`
    .split(",")
    .map((pair) => [pair.charAt(0), `$\\${pair.slice(2)}$`]),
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

/** Combining marks, by code point. */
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

function characterTex(character: string): string {
  if ("#$%&_{}".includes(character)) {
    return `\\${character}`;
  }
  const known = symbols.get(character) ?? greek.get(character);
  if (known || /[ -~ßæÆœŒøØłŁ]/.test(character)) {
    return known ?? character;
  }
  const [, letter, mark = ""] = character.normalize("NFD").match(/^([a-z])(.)$/i) ?? [];
  const accent = accents[mark.charCodeAt(0)];
  // pdfLaTeX stops at a character that its fonts lack.
  const code = character.codePointAt(0)?.toString(16).toUpperCase();
  return accent ? `\\${accent}{${letter}}` : `[U+${code}]`;
}

/** Any text, as LaTeX that prints it and runs none of it. */
export function latexText(text: string): string {
  return [...text.normalize().replace(/\s+/g, " ")].map(characterTex).join("");
}
