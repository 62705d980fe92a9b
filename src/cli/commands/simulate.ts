import type { Tally } from '../../rules/tally.ts';
import { recipeOf, withRecipe } from '../../settings/recipe.ts';
import { schemaOf } from '../../settings/schema.ts';
import { variantGame, variantInWords } from '../../settings/variant.ts';
import { type SimulationJobs, simulationJobs } from '../../simulation/jobs.ts';
import type { Pool } from '../../simulation/pool.ts';
import { type Reading, readingOf } from '../../simulation/readings.ts';
import { simulationReport, theoryFor } from '../../simulation/reports.ts';
import { resultRows } from '../../simulation/rows.ts';
import { Run } from '../../simulation/run.ts';
import { simulateSchema } from '../../simulation/schemas.ts';
import { observe, type Quantity } from '../../simulation/theory.ts';
import { toCsv } from '../../text/csv.ts';
import { estimateCells } from '../../text/estimates.ts';
import { counted } from '../../text/numbers.ts';
import { printable } from '../../text/quote.ts';
import { csvSetting, defineCommand, jsonSetting, oneFormat } from '../command.ts';
import { print, printJson, table, withProgress } from '../output.ts';
import { LONGEST_LOCAL_RUN } from '../spawn.ts';
import { poolSettings, withPool } from '../threads.ts';

function estimates(heading: string[], quantities: readonly Quantity[], tally: Tally): string {
  const rows = quantities.map((quantity) => {
    const cells = estimateCells(observe(quantity, tally), quantity.exact.mean);
    return [quantity.name, cells.observed, cells.interval, cells.exact, cells.distance];
  });
  return table([[...heading, '95% interval', 'Exact', 'Distance'], ...rows]);
}

const DISTANCE_NOTE =
  'An edge is the expected loss per unit staked, with a tie counted as a bet made.\n' +
  'Distance is observed minus exact, in standard errors. One bet in 16 beyond 2 is ordinary.\n';
const CUT_CARD_NOTE =
  'Exact figures are for a coup off the top of a shoe. The cut card moves long-run values a\n' +
  'little, which a long run can see; --deal fresh removes that effect.\n';

export const command = defineCommand({
  description: 'Deal coups, and set the results beside the exact values.',
  schema: schemaOf(
    { ...simulateSchema.settings, ...poolSettings, json: jsonSetting, csv: csvSetting },
    [...(simulateSchema.checks ?? []), oneFormat],
  ),
  async run(values) {
    const { seed, coups } = values;
    const game = variantGame(values);
    const entry = coups <= LONGEST_LOCAL_RUN ? simulationJobs : 'simulate';
    const [tally, theory] = await withProgress(coups, 'coups', (report) =>
      withPool(entry, values, async (pool: Pool<SimulationJobs>, signal) => {
        const run: Run = new Run(pool, { game, seed, onProgress: () => report(run.tally.coups) });
        // The exact values are worked out while the workers load.
        const [theory] = await Promise.all([
          new Promise((resolve) => setImmediate(resolve)).then(() => theoryFor(values)),
          run.advanceTo(coups, signal),
        ]);
        return [run.tally, theory] as const;
      }),
    );
    if (values.json) return printJson(simulationReport(values, theory, tally));
    if (values.csv) {
      const read = (quantity: Quantity): Reading => readingOf(quantity, [tally], true);
      const readings = { shares: theory.shares.map(read), edges: theory.edges.map(read) };
      const rows = resultRows(seed, readings, tally);
      return print(toCsv(withRecipe(rows, recipeOf(simulateSchema.settings, values))));
    }

    const shoes =
      game.deal === 'cut' ? counted(tally.shoes, 'shoe') : counted(tally.shoes, 'batch', 'batches');
    await print(
      [
        `${counted(coups, 'coup')} in ${shoes}: ${variantInWords(values)}. Seed: ${printable(seed)}\n`,
        estimates(['Outcome', 'Share'], theory.shares, tally),
        estimates(['Bet', 'Edge'], theory.edges, tally),
        DISTANCE_NOTE + (game.deal === 'cut' ? CUT_CARD_NOTE : ''),
      ].join('\n'),
    );
  },
});
