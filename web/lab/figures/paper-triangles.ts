/** A side of a triangle, by the square of its length. */
export interface Side {
  /** For the core to evaluate. */
  square: string;
  label: string;
  /** The term whose colour the side takes, where `square` is more than its name. */
  term?: string;
}

export interface PaperTriangle {
  /** The number of the figure in the paper. */
  number: number;
  source: string;
  /** The hypotenuse, then the two legs. */
  sides: [Side, Side, Side];
  dual?: number;
  /** The results whose own triangle this is. */
  results: string[];
}

const mutual = { square: "mutual", label: "I" };
const genPerLambda = { square: "gen / lambda", label: "gen / λ", term: "gen" };
const acrossDatasets = { square: "crossD_W_Gibbs", label: "E D(P_{Θ|z} ‖ Gibbs at z′)" };
const acrossModels = { square: "crossD_V_Worst", label: "E D(P_{Z|θ} ‖ worst case at θ′)" };
const lautum = { square: "lautum", label: "L" };

const triangles: PaperTriangle[] = [
  {
    number: 1,
    source: "Lemma 19",
    sides: [acrossDatasets, mutual, { square: "D_PTheta_Gibbs", label: "E D(P_{Θ} ‖ Gibbs)" }],
    dual: 4,
    results: ["lemma-19"],
  },
  {
    number: 2,
    source: "equation 93",
    sides: [
      acrossDatasets,
      genPerLambda,
      { square: "D_W_Gibbs", label: "E D(P_{Θ|z} ‖ Gibbs at z)" },
    ],
    dual: 5,
    results: ["theorem-18", "equation-93"],
  },
  {
    number: 3,
    source: "Corollary 20",
    sides: [genPerLambda, mutual, lautum],
    results: ["corollary-20"],
  },
  {
    number: 3,
    source: "Corollary 21",
    sides: [
      { square: "crossD_Gibbs_Gibbs", label: "E D(Gibbs at z ‖ Gibbs at z′)" },
      mutual,
      lautum,
    ],
    results: ["corollary-21"],
  },
  {
    number: 4,
    source: "Lemma 32",
    sides: [
      acrossModels,
      { square: "pointMutual", label: "I_{1}" },
      { square: "D_PZ_Worst", label: "E D(P_{Z} ‖ worst case)" },
    ],
    dual: 1,
    results: ["lemma-32"],
  },
  {
    number: 5,
    source: "equation 166",
    sides: [
      { square: "D_V_Worst", label: "E D(P_{Z|θ} ‖ worst case at θ)" },
      { square: "gen / beta", label: "gen / β", term: "gen" },
      acrossModels,
    ],
    dual: 2,
    results: ["theorem-31", "equation-166"],
  },
  {
    number: 6,
    source: "equation 177",
    sides: [
      {
        square: "atDataset_gap_P1_Gibbs / lambda + atDataset_D_P1_Q",
        label: "D(P_{1} ‖ Q) + G(P_{1}, Gibbs) / λ",
      },
      { square: "atDataset_D_Gibbs_Q", label: "D(Gibbs ‖ Q)" },
      { square: "atDataset_D_P1_Gibbs", label: "D(P_{1} ‖ Gibbs)" },
    ],
    dual: 7,
    results: ["lemma-33", "corollary-34", "equation-177"],
  },
  {
    number: 7,
    source: "equation 199",
    sides: [
      {
        square: "atModel_D_P1_PS - atModel_gap_P1_Worst / beta",
        label: "D(P_{1} ‖ P_{S}) − G(P_{1}, worst case) / β",
      },
      { square: "atModel_D_Worst_PS", label: "D(worst case ‖ P_{S})" },
      { square: "atModel_D_P1_Worst", label: "D(P_{1} ‖ worst case)" },
    ],
    dual: 6,
    results: ["lemma-42", "equation-199"],
  },
];

/** A result's own triangle and then its dual, where the paper has them. */
export function trianglesOf(id: string): PaperTriangle[] {
  const own = triangles.find(({ results }) => results.includes(id));
  return own ? [own, ...triangles.filter(({ number }) => number === own.dual)] : [];
}
