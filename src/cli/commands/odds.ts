import { schemaOf } from '../../settings/schema.ts';
import { oddsReport, oddsTheory } from '../../simulation/reports.ts';
import { oddsSchema } from '../../simulation/schemas.ts';
import { count, counted, decimal, percent } from '../../text/numbers.ts';
import { defineCommand, jsonSetting } from '../command.ts';
import { print, printJson, table } from '../output.ts';

export const command = defineCommand({
  description: 'Count the exact odds of the next coup, and the edge of every bet.',
  schema: schemaOf({ ...oddsSchema.settings, json: jsonSetting }, oddsSchema.checks),
  async run(values) {
    const theory = oddsTheory(values);
    const report = oddsReport(theory);
    if (values.json) return printJson(report);

    const { decks, remove } = values;
    const shoe = decks === 'infinite' ? 'An infinite shoe' : counted(decks, 'deck');
    const less = remove.length > 0 ? ` less ${counted(remove.length, 'card')}` : '';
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
        `${shoe}${less}: ${count(BigInt(report.deals))} ordered six-card deals.\n`,
        table([['Outcome', 'Ways', 'Probability'], ...outcomes]),
        table([['Bet', 'Edge', 'Standard deviation'], ...bets]),
      ].join('\n'),
    );
  },
});
