// Paths name the fields of a scenario as error messages do: `data.p[1]`, `gibbs.lambda`.

type Container = Record<string, unknown>;

function stepsOf(path: string): string[] {
  return path.match(/[^.[\]]+/g) ?? [];
}

export function getAt(root: unknown, path: string): unknown {
  return stepsOf(path).reduce((value, step) => (value as Container | undefined)?.[step], root);
}

function replaced(container: unknown, [step, ...rest]: string[], value: unknown): unknown {
  if (step === undefined) {
    return value;
  }
  const inner = replaced((container as Container | undefined)?.[step], rest, value);
  if (Array.isArray(container)) {
    return container.with(Number(step), inner);
  }
  const copy: Container = { ...(container as Container | undefined), [step]: inner };
  if (inner === undefined) {
    delete copy[step];
  }
  return copy;
}

/** A copy with one field set, or removed by `undefined`. It shares all that did not change. */
export function setAt<Root>(root: Root, path: string, value: unknown): Root {
  return replaced(root, stepsOf(path), value) as Root;
}

/** Whether `path` is `outer` itself, or a field inside it. */
export function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}[`) || path.startsWith(`${outer}.`);
}
