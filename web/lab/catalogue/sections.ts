export interface Section {
  title: string;
  ids: string[];
}

function section(title: string, ids: string): Section {
  return { title, ids: ids.split(/\s+/) };
}

/** Every result, in the order of the paper, and then those of the slides and of regression. */
export const sections: Section[] = [
  section("The generalization error", "lemma-1"),
  section("The method of gaps", "lemma-2 lemma-3 lemma-4 lemma-5 lemma-6 lemma-7"),
  section(
    "Expressions from algorithm-driven gaps",
    `theorem-8 corollary-9 corollary-10 theorem-11 theorem-12 corollary-13 equation-66 theorem-14
     theorem-15 corollary-16 corollary-17 theorem-18 lemma-19 equation-93 corollary-20 corollary-21`,
  ),
  section(
    "Expressions from data-driven gaps",
    `theorem-22 theorem-23 corollary-24 corollary-25 theorem-26 theorem-27 corollary-28 theorem-29
     lemma-30 theorem-31 lemma-32 equation-166`,
  ),
  section(
    "Algorithm-driven gaps",
    `lemma-33 corollary-34 corollary-35 corollary-36 jeffreys equation-177 theorem-37 corollary-38
     corollary-39 corollary-40 corollary-41`,
  ),
  section("Data-driven gaps", "lemma-42 theorem-43 corollary-44 corollary-45 equation-199"),
  section("What Bayes’ rule gives", "lemma-46 lemma-47 lemma-48 lemma-49 corollary-50 lemma-51"),
  section(
    "From the slides",
    `problem-1 problem-1a problem-1b problem-2 problem-2-neighbourhood zero-remainder-14
     zero-remainder-29`,
  ),
  section("Regression, found again", "optimism information-is-freedom"),
];

/** A number alone, or with the wrong one of lemma, theorem and corollary, is not ambiguous. */
export function resultNamed(name: string): string | undefined {
  const id = name.trim().toLowerCase().replace(/\s+/g, "-");
  const ids = sections.flatMap((section) => section.ids);
  const numbered = /^(?:lemma-|theorem-|corollary-)?(\d+)$/;
  const number = id.match(numbered)?.[1];
  return ids.find((each) => each === id || (number && each.match(numbered)?.[1] === number));
}
