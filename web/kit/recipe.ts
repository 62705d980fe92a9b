import type { Recipe } from '../../src/settings/recipe.ts';

/** Some settings, such as `shoeSettings`. */
type Group = Readonly<Record<string, { name: string }>>;

function sifted(recipe: Recipe, group: Group, kept: boolean): Recipe {
  const names = Object.values(group).map(({ name }) => name);
  return Object.fromEntries(
    Object.entries(recipe).filter(([name]) => names.includes(name) === kept),
  );
}

export function only(recipe: Recipe, group: Group): Recipe {
  return sifted(recipe, group, true);
}

export function without(recipe: Recipe, group: Group): Recipe {
  return sifted(recipe, group, false);
}
