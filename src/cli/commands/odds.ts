import { schemaOf } from '../../settings/schema.ts';
import { changesInWords } from '../../settings/variant.ts';
import { oddsReport, theoryFor } from '../../simulation/reports.ts';
import { oddsSchema } from '../../simulation/schemas.ts';
import { count, decimal, percent } from '../../text/numbers.ts';
import { defineCommand, jsonSetting } from '../command.ts';
import { print, printJson, table } from '../output.ts';

export const command = defineCommand({
  description: 'Count the exact odds of the next coup, and the edge of every bet.',
  schema: schemaOf({ ...oddsSchema.settings, json: jsonSetting }, oddsSchema.checks),
  async run(values) {
    const theory = theoryFor(values);
    const report = oddsReport(values, theory);
    if (values.json) return printJson(report);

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
