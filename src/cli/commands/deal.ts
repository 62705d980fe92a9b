import type { Shoe } from '../../reference/shoe.ts';
import { OUTCOME_NAMES, totalOf, winnerOf } from '../../rules/coup.ts';
import { schemaOf } from '../../settings/schema.ts';
import { variantGame, variantInWords } from '../../settings/variant.ts';
import { kernelBytes } from '../../simulation/kernel-bytes.ts';
import { loadEngine } from '../../simulation/load-engine.ts';
import { shoeReport } from '../../simulation/reports.ts';
import { dealSchema } from '../../simulation/schemas.ts';
import { shoesOf } from '../../simulation/shoes.ts';
import { COUP_COLUMNS, handText, shoeRows } from '../../text/coup-rows.ts';
import { toCsv } from '../../text/csv.ts';
import { printable } from '../../text/quote.ts';
import { csvSetting, defineCommand, jsonSetting, oneFormat } from '../command.ts';
import { jsonText, print, table, withProgress } from '../output.ts';

function shoeText(number: number, { cards, burned, coups }: Shoe): string {
  const burn = burned > 0 ? `, after burning ${handText(cards.slice(0, burned))}` : '';
  const rows = coups.map((coup, index) => [
    String(index + 1),
    handText(coup.player),
    handText(coup.banker),
    `${totalOf(coup.player)}–${totalOf(coup.banker)}`,
    OUTCOME_NAMES[winnerOf(coup)],
  ]);
  const heading = ['Coup', 'Player', 'Banker', 'Totals', 'Winner'];
  return `\nShoe ${number}${burn}\n${table([heading, ...rows], heading.length)}`;
}

/** Shoes are written as they are dealt, so that a million of them need no more memory than one. */
interface Format {
  start: string;
  shoe(number: number, shoe: Shoe): string;
  end?: string;
}

export const command = defineCommand({
  description: 'Show shoes card by card: the very shoes that simulate deals.',
  schema: schemaOf({ ...dealSchema.settings, json: jsonSetting, csv: csvSetting }, [
    oneFormat,
    ...(dealSchema.checks ?? []),
  ]),
  async run(values) {
    const { seed, shoe: first, count } = values;
    let format: Format = {
      start: `Seed ${printable(seed)}: ${variantInWords(values)}.\n`,
      shoe: shoeText,
    };
    if (values.json) {
      format = {
        start: `{"seed":${jsonText(seed)},"shoes":[\n`,
        shoe: (number, shoe) =>
          (number > first ? ',\n' : '') + JSON.stringify(shoeReport(number, shoe)),
        end: '\n]}\n',
      };
    } else if (values.csv) {
      format = {
        start: toCsv([[...COUP_COLUMNS, 'seed']]),
        shoe: (number, shoe) => toCsv(shoeRows(number, shoe.coups).map((row) => [...row, seed])),
      };
    }

    const shoes = shoesOf(await loadEngine(kernelBytes()), variantGame(values), seed, first, count);
    await withProgress(count, 'shoes', async (report) => {
      await print(format.start);
      for (const [number, shoe] of shoes) {
        await print(format.shoe(number, shoe));
        // On a terminal the shoes themselves show the progress.
        if (!process.stdout.isTTY) report(number - first + 1);
      }
      await print(format.end ?? '');
    });
  },
});
