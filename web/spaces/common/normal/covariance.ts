import { getAt, setAt } from "../../../base/scenario/paths.ts";

/** Sets a field. An entry of a covariance matrix is also set on the other side of the diagonal. */
export function setSymmetrically<Root>(root: Root, path: string, value: unknown): Root {
  const edited = setAt(root, path, value);
  const mirror = path.replace(/covariance(\[\d+\])(\[\d+\])$/, "covariance$2$1");
  return mirror !== path && getAt(root, mirror) !== undefined
    ? setAt(edited, mirror, value)
    : edited;
}
