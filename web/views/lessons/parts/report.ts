export type Line = [label: string, text: string];

/** What the page of answers says of some practice or a test, on the screen and as text. */
export interface Report {
  title: string;
  summary: string;
  lines: Line[];
}
