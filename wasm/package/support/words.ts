/** `counted(1200, "row")` is "1,200 rows". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** A Greek letter stays as it is, since Λ is another symbol than λ. */
export function capitalised(text: string): string {
  return text.replace(/^\p{Script=Latin}/u, (letter) => letter.toUpperCase());
}

/** Safe as the text of an element, and inside an attribute's double quotes. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}
