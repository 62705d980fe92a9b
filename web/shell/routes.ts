/** A view. Each has a folder in web/, with a route.ts that exports one of these as `route`. */
export interface Route {
  /** After `#/`. */
  path: string;
  title: string;
  /** Its place in the menu. The first is the default view. */
  order: number;
  /** Loads the view's code, on demand, and makes its element. */
  create(): Promise<HTMLElement>;
}

export const ROUTES: readonly Route[] = Object.values(
  import.meta.glob<Route>('../*/route.ts', { eager: true, import: 'route' }),
).sort((a, b) => a.order - b.order);
