// What a file or a picture says about where it came from: the settings that shaped it, and no others.

import type { Cell, Rows } from '../text/csv.ts';
import { entriesOf, type Settings } from './schema.ts';
import type { Setting } from './setting.ts';

/** The settings behind a result, by their names in a link. */
export type Recipe = Record<string, Cell>;

function shapesResult<T>(setting: Setting<T>, value: T, values: object): boolean {
  if (setting.incidental || setting.applies?.(values) === false) return false;
  if (setting.quiet && value === null) return false;
  return !setting.idleAtDefault || setting.format(value) !== setting.format(setting.initial());
}

export function recipeOf<V>(settings: Settings<V>, values: NoInfer<V>): Recipe {
  const recipe: Recipe = {};
  for (const [key, setting] of entriesOf({ settings })) {
    const value = values[key];
    if (!shapesResult(setting, value, values as object)) continue;
    recipe[setting.name] = typeof value === 'number' ? value : setting.format(value);
  }
  return recipe;
}

/** Adds a column for each setting that the rows do not name already. */
export function withRecipe([head, ...rows]: Rows, recipe: Recipe): Rows {
  const added = Object.entries(recipe)
    .map(([name, cell]) => ({ heading: name.replaceAll('-', '_'), cell }))
    .filter(({ heading }) => !head.includes(heading));
  const cells = added.map(({ cell }) => cell);
  const headings = added.map(({ heading }) => heading);
  return [[...head, ...headings], ...rows.map((row) => [...row, ...cells])];
}
