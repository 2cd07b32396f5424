// The rival is the measure P₁, which the reader moves to try to beat the optimum. Its masses are
// kept in thousandths, which are short to read and sum to exactly 1.

const whole = 1000;

/** The nearest thing to `masses` that is a probability measure in thousandths. */
export function roundedMasses(masses: readonly number[]): number[] {
  const positive = masses.map((mass) => Math.max(0, mass));
  const total = positive.reduce((sum, mass) => sum + mass, 0);
  // Many cells need finer steps, or most of them would round to nothing.
  const parts = whole * 10 ** Math.floor(Math.log10(masses.length));
  // The running sum is rounded, not each mass, so that the errors do not add up.
  let sum = 0;
  let given = 0;
  return positive.map((mass) => {
    sum += mass;
    const share = Math.round((sum / total) * parts) - given;
    given += share;
    return share / parts;
  });
}

/** One cell gets `mass`, and the others share the rest as they did before. */
export function withRivalMass(masses: readonly number[], cell: number, mass: number): number[] {
  const others = masses.reduce((sum, each, index) => sum + (index === cell ? 0 : each), 0);
  const shareOf = (each: number) => (others > 0 ? each / others : 1 / (masses.length - 1));
  return roundedMasses(
    masses.map((each, index) => (index === cell ? mass : (1 - mass) * shareOf(each))),
  );
}

const directions: Record<string, number[]> = {
  ArrowLeft: [1, 0, -1],
  ArrowRight: [-1, 0, 1],
  ArrowUp: [-0.5, 1, -0.5],
  ArrowDown: [0.5, -1, 0.5],
};

/** Where an arrow key takes a rival on three cells. With Shift the step is a fine one. */
export function movedByKey(
  masses: readonly number[],
  { key, shiftKey }: KeyboardEvent,
): number[] | undefined {
  const direction = directions[key];
  const step = shiftKey ? 0.002 : 0.02;
  return (
    direction && roundedMasses(masses.map((mass, cell) => mass + step * (direction[cell] ?? 0)))
  );
}
