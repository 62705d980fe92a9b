import { oddsRows } from '../../odds/rows.ts';
import { paySettings } from '../../settings/pay.ts';
import { recipeOf, withRecipe } from '../../settings/recipe.ts';
import { schemaOf } from '../../settings/schema.ts';
import { shoeSettings } from '../../settings/shoe.ts';
import { changesInWords, oddsGameInWords, variantSettings } from '../../settings/variant.ts';
import { oddsReport, theoryFor } from '../../simulation/reports.ts';
import { oddsSchema } from '../../simulation/schemas.ts';
import { toCsv } from '../../text/csv.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { csvSetting, defineCommand, jsonSetting, oneFormat } from '../command.ts';
import { print, printJson, table } from '../output.ts';

/** The seed and the way of dealing are taken, but do not change the next coup's odds. */
const SHAPING_SETTINGS = { decks: shoeSettings.decks, ...paySettings, ...variantSettings };

export const command = defineCommand({
  description: 'Count the exact odds of the next coup, and the edge of every bet.',
  schema: schemaOf({ ...oddsSchema.settings, json: jsonSetting, csv: csvSetting }, [
    ...(oddsSchema.checks ?? []),
    oneFormat,
  ]),
  async run(values) {
    const theory = theoryFor(values);
    const report = oddsReport(values, theory);
    if (values.json) return printJson(report);
    if (values.csv) {
      const rows = oddsRows('edge', theory.edges, oddsGameInWords(values));
      return print(toCsv(withRecipe(rows, recipeOf(SHAPING_SETTINGS, values))));
    }

    const { decks } = values;
    const shoe =
      decks === 'infinite' ? 'An infinite shoe' : `${decks} ${decks === 1 ? 'deck' : 'decks'}`;
    const outcomes = theory.shares.map(({ id, name, exact }) => [
      name,
      count(BigInt(report.ways[id])),
      percent(exact.mean, 4),
    ]);
    const bets = theory.edges.map(({ name, exact }) => [
      name,
      percent(exact.mean, 4),
      decimal(exact.sd, 4),
    ]);
    await print(
      [
        `${[shoe, ...changesInWords(values)].join(', ')}: ${count(BigInt(report.deals))} ordered six-card deals.\n`,
        table([['Outcome', 'Ways', 'Probability'], ...outcomes]),
        table([['Bet', 'Edge', 'Standard deviation'], ...bets]),
      ].join('\n'),
    );
  },
});
