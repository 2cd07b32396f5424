import type { Route } from "../base/ui/route.ts";

export { pathOf, routeOf } from "../base/ui/route.ts";
export type { Route };

/** Each file of site/pages exports one of these as its default, and is routed by its own name. */
export interface Page {
  title: string | ((route: Route) => string);
  /** Whether the page has a Share button for a view of its own. Otherwise the header has one. */
  sharesItself?(route: Route): boolean;
  /** The page's element. It has the page's one `<h1>`. */
  render(route: Route): unknown;
}
