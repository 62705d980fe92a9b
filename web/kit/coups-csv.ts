import { mostCoupsPerShoe } from '../../src/rules/game.ts';
import { recipeOf } from '../../src/settings/recipe.ts';
import { shoeSettings, type ShoeValues } from '../../src/settings/shoe.ts';
import { type Variant, variantGame, variantSettings } from '../../src/settings/variant.ts';
import { type CoupLines, type coupLines, TIDY_COLUMNS } from '../../src/simulation/coup-lines.ts';
import type { Pool } from '../../src/simulation/pool.ts';
import { keptAsText, toCsv } from '../../src/text/csv.ts';
import { i18n } from '../../src/text/i18n.ts';
import type { MenuItem } from './download-menu.ts';
import type { Job } from './job.ts';
import { type Lines, MOST_ROWS, saveLongCsv } from './long-csv.ts';

type Workers = Pick<Pool<{ coupLines: typeof coupLines }>, 'run' | 'inOrder'>;
type RunValues = ShoeValues & Pick<Variant, 'remove' | 'drawing'>;

/** Every row names the settings that decide the cards. The others would only make the file larger. */
const { remove, drawing } = variantSettings;
const CARD_SETTINGS = { ...shoeSettings, remove, drawing };

const ROWS_PER_BLOCK = 10_000;

/** The headings, and the run's first `coups` coups. */
export async function* coupsCsv(
  workers: Workers,
  values: RunValues,
  coups: number,
  signal: AbortSignal,
): AsyncGenerator<Lines> {
  const game = variantGame(values);
  const { seed } = values;
  const recipe = recipeOf<RunValues>(CARD_SETTINGS, values);
  const shoes = Math.ceil(Math.min(coups, ROWS_PER_BLOCK) / mostCoupsPerShoe(game));
  const same = Object.values(recipe).map(keptAsText);
  const blockAt = (index: number, most = Infinity): CoupLines => ({
    game,
    seed,
    firstShoe: 1 + index * shoes,
    shoes,
    most,
    same,
  });
  function* blocks(): Generator<CoupLines> {
    for (let index = 0; ; index++) yield blockAt(index);
  }
  const names = Object.keys(recipe).map((name) => name.replaceAll('-', '_'));
  let index = 0;
  let left = coups;
  for await (const whole of workers.inOrder('coupLines', blocks(), signal)) {
    // How many coups a shoe holds is known only once it is dealt, so the last block is dealt twice.
    const { text, rows } =
      whole.rows > left ? await workers.run('coupLines', blockAt(index, left), signal) : whole;
    const headings = index === 0 ? toCsv([[...TIDY_COLUMNS, ...names]]) : '';
    yield { text: headings + text, rows };
    index++;
    left -= rows;
    if (left === 0) return;
  }
}

/** For a download menu. Show `longCsvProgress(job)` beside it. */
export function coupsCsvItem(
  job: Job,
  workers: Workers,
  values: RunValues,
  dealt: number,
): MenuItem {
  const coups = Math.min(dealt, MOST_ROWS);
  return {
    label:
      dealt > coups
        ? i18n._('The first {n, number} coups (CSV)', { n: coups })
        : i18n._('Every coup (CSV)'),
    name: 'coups',
    disabled: coups === 0,
    act: (name) =>
      saveLongCsv(job, name, coups, (signal) => coupsCsv(workers, values, coups, signal)),
  };
}
