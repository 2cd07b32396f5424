/** Names that look alike on the page are the same name. */
function asShown(name = ""): string {
  return name.normalize().trim().replace(/\s+/g, " ");
}

/** What is wrong with a point's or a model's name, or "". The mathematics does not mind. */
export function nameFault(names: readonly string[], index: number, thing: string): string {
  const name = asShown(names[index]);
  if (name === "") {
    return `This ${thing} needs a name.`;
  }
  const other = names.findIndex((each, at) => at !== index && asShown(each) === name);
  return other < 0 ? "" : `Same name as ${thing} ${other + 1}.`;
}
