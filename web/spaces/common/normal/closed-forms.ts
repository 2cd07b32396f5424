import type { TermKind } from "#package";

const { raw } = String;
const distance = raw`(a-b)^{\top}K^{-1}(a-b)`;
const divergence = raw`2D(\mathcal N(a,C)\,\|\,\mathcal N(b,K))=\operatorname{tr}K^{-1}C-d-\log\det K^{-1}C+${distance}`;

/** The TeX of each kind of information term, for normal measures in d dimensions. */
export const informationForms: Partial<Record<TermKind, string>> = {
  divergence,
  crossDivergence: divergence,
  entropy: raw`H(\mathcal N(a,C))=\tfrac12\log\det(2\pi e\,C)`,
  logRatio: raw`-2{\textstyle\int}\log\mathcal N(b,K)\,\mathrm d\mathcal N(a,C)=\log\det 2\pi K+\operatorname{tr}K^{-1}C+${distance}`,
};
