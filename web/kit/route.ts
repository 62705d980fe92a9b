/** A view. Each has a folder in web/views/, with a route.ts that exports one of these as `route`. */
export interface Route {
  /** After `#/`. */
  path: string;
  title: string;
  /** What the view answers, in a line of the menu. */
  answers: string;
  /** Its place in the menu. The first is the default view. */
  order: number;
  /** The part of the menu that it is folded into, unless it is one of those that lead. */
  group?: 'explore' | 'play';
  /** Loads the view's code, on demand, and makes its element. */
  create(): Promise<HTMLElement>;
}
