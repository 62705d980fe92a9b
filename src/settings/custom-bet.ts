// A bet is written as lines with semicolons between them. A line is its conditions and then its
// result: `winner:banker,margin:7-9,pays:8;winner:tie,push`.

import {
  type BetLine,
  type Conditions,
  FEATURE_IDS,
  FEATURES,
  MOST_BET_LINES,
} from '../rules/custom-bet.ts';
import { printable, quote } from '../text/quote.ts';
import { eitherOf, parseCount } from './kinds.ts';
import { Refusal, type Setting } from './setting.ts';
import { formatValueList, itemsOf, parseValueList, splitItem, strayValue } from './value-list.ts';

const NONE = 'none';
const LONGEST_NAME = 40;

/** Four decimals bring any bet within 0.005% of fair. */
export const PAYOUT = { least: 0.0001, most: 1e6, decimals: 4 };

export const payoutSetting: Setting<number> = {
  name: 'pays',
  label: 'Pays (to 1)',
  help: 'What a win pays for each unit staked.',
  accepts: 'a number from 0.0001 to 1,000,000 with at most four decimals',
  placeholder: 'N',
  initial: () => 1,
  parse: (text) => {
    const plain = text.normalize('NFKC').trim();
    const decimal = /^\d*[.,]\d{1,4}0*$/.test(plain) ? Number(plain.replace(',', '.')) : NaN;
    const value = parseCount(plain) ?? decimal;
    return value >= PAYOUT.least && value <= PAYOUT.most ? value : new Refusal();
  },
  format: String,
};

function parseResult(item: string): number | Refusal {
  if (item === 'push') return 0;
  if (item === 'lose') return -1;
  const [name, text] = splitItem(item);
  if (name !== payoutSetting.name) {
    return new Refusal(`it must end with pays:N, push or lose, but ends with ${quote(item)}`);
  }
  const pay = payoutSetting.parse(text);
  return pay instanceof Refusal
    ? new Refusal(`pays takes ${payoutSetting.accepts}, which ${quote(text)} is not`)
    : pay;
}

function parseLine(items: readonly string[]): BetLine | Refusal {
  // A payout may have commas of its own, as in pays:1,000.
  const paysAt = items.findIndex((item) => item.startsWith(`${payoutSetting.name}:`));
  const grouped = paysAt >= 0 && items.slice(paysAt + 1).every((item) => /^\d+$/.test(item));
  const resultAt = grouped ? paysAt : items.length - 1;
  const pay = parseResult(items.slice(resultAt).join(','));
  if (pay instanceof Refusal) return pay;
  const when: Conditions = {};
  for (const [name, list] of items.slice(0, resultAt).map(splitItem)) {
    const id = FEATURE_IDS.find((known) => known === name);
    if (name === payoutSetting.name || name === 'push' || name === 'lose') {
      return new Refusal(`${name} must end its line; put a semicolon before the next`);
    }
    if (!id && !list && Object.keys(when).length > 0) return strayValue(name);
    if (!id) return new Refusal(`${quote(name)} is not a condition (${eitherOf(FEATURE_IDS)})`);
    if (when[id]) return new Refusal(`${id} is given twice`);
    const values = parseValueList(list, FEATURES[id].values, id);
    if (values instanceof Refusal) return values;
    when[id] = values;
  }
  return { when, pay };
}

function parse(text: string): BetLine[] | Refusal {
  if (text.trim().toLowerCase() === NONE) return [];
  const written = text
    .split(';')
    .map(itemsOf)
    .filter((items) => items.length > 0);
  if (written.length > MOST_BET_LINES) {
    return new Refusal(`it has ${written.length} lines, and the most is ${MOST_BET_LINES}`);
  }
  const lines: BetLine[] = [];
  for (const line of written.map(parseLine)) {
    if (line instanceof Refusal) return new Refusal(`in line ${lines.length + 1}, ${line.reason}`);
    lines.push(line);
  }
  return lines;
}

function formatLine({ when, pay }: BetLine): string {
  const conditions = FEATURE_IDS.flatMap((id) =>
    when[id] ? `${id}:${formatValueList(when[id])}` : [],
  );
  const result = pay > 0 ? `${payoutSetting.name}:${pay}` : pay === 0 ? 'push' : 'lose';
  return [...conditions, result].join(',');
}

export const customBetSetting: Setting<readonly BetLine[]> = {
  name: 'custom-bet',
  label: 'Your own bet',
  help:
    `A bet of your own, from conditions on ${eitherOf(FEATURE_IDS)}. ` +
    'The first line that a coup meets settles it, and a coup that meets none loses.',
  accepts: 'lines such as winner:banker,margin:7-9,pays:8;winner:tie,push',
  placeholder: 'LINES',
  quiet: true,
  initial: () => [],
  parse,
  format: (lines) => lines.map(formatLine).join(';') || NONE,
};

export const betNameSetting: Setting<string> = {
  name: 'bet-name',
  label: 'Name of your bet',
  help: 'What your own bet is called.',
  accepts: `some text of at most ${LONGEST_NAME} characters, on one line`,
  placeholder: 'TEXT',
  quiet: true,
  initial: () => 'My bet',
  parse: (text) => {
    const name = text.trim();
    const fits = name !== '' && Array.from(name).length <= LONGEST_NAME;
    return fits && printable(name) === name ? name : new Refusal();
  },
  format: String,
};
