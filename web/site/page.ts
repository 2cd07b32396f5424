/** `#/exercises/tilt?seed=3` has the name `exercises`, the rest `["tilt"]`, and a query. */
export interface Route {
  name: string;
  rest: string[];
  query: URLSearchParams;
}

/** Each file of site/pages exports one of these as its default, and is routed by its own name. */
export interface Page {
  title: string | ((route: Route) => string);
  /** Whether the page has a Share button for a view of its own. Otherwise the header has one. */
  sharesItself?(route: Route): boolean;
  /** The page's element. It has the page's one `<h1>`. */
  render(route: Route): unknown;
}

export function routeOf(hash: string): Route {
  const [, path = "", query = ""] = hash.match(/^#?\/?([^?]*)\??(.*)$/s) ?? [];
  const [name, ...rest] = path.split("/").filter(Boolean);
  return { name: name ?? "home", rest, query: new URLSearchParams(query) };
}

/** The address without its query, which a page may change without being rebuilt. */
export function pathOf({ name, rest }: Route): string {
  return [name, ...rest].join("/");
}
