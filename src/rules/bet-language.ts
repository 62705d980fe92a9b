// A bet is written as lines with semicolons between them. A line is its conditions and then its
// result: `winner:banker,margin:7-9,pays:8;winner:tie,push`.

import { formatValueList, itemsOf, splitItem, valuesIn } from '../text/lists.ts';
import {
  type BetLine,
  type Conditions,
  FEATURE_IDS,
  type FeatureId,
  FEATURES,
  featuresIn,
  MOST_BET_LINES,
} from './custom-bet.ts';

type LineFault =
  | { fault: 'no-result' | 'payout' | 'early-result' | 'stray' | 'unknown' | 'twice'; text: string }
  | { fault: 'value'; feature: FeatureId; text: string };

/** The part of a bet's text that is wrong. Lines count from 1. */
export type BetFault =
  | (LineFault & { line: number })
  | { fault: 'too-long'; lines: number }
  | { fault: 'mixed'; pair: FeatureId; total: FeatureId };

type PayoutReader = (text: string) => number | undefined;

const PAYS = 'pays';

function parseResult(text: string, readPayout: PayoutReader): number | LineFault {
  if (text === 'push') return 0;
  if (text === 'lose') return -1;
  const [name, payout] = splitItem(text);
  if (name !== PAYS) return { fault: 'no-result', text };
  return readPayout(payout) ?? { fault: 'payout', text: payout };
}

function parseLine(items: readonly string[], readPayout: PayoutReader): BetLine | LineFault {
  // A payout may have commas of its own, as in pays:1,000.
  const paysAt = items.findIndex((item) => item.startsWith(`${PAYS}:`));
  const grouped = paysAt >= 0 && items.slice(paysAt + 1).every((item) => /^[\d:]+$/.test(item));
  const resultAt = grouped ? paysAt : items.length - 1;
  const pay = parseResult(items.slice(resultAt).join(','), readPayout);
  if (typeof pay !== 'number') return pay;
  const when: Conditions = {};
  for (const [text, list] of items.slice(0, resultAt).map(splitItem)) {
    const feature = FEATURE_IDS.find((id) => id === text);
    if ([PAYS, 'push', 'lose'].includes(text)) return { fault: 'early-result', text };
    // A bare item after a condition is most likely one more of its values, as in margin:7,8.
    const isStray = !list && Object.keys(when).length > 0;
    if (!feature) return { fault: isStray ? 'stray' : 'unknown', text };
    if (when[feature]) return { fault: 'twice', text };
    const chosen = valuesIn(list);
    const { values } = FEATURES[feature];
    const stranger = chosen.find((value) => !values.includes(value));
    if (stranger !== undefined) return { fault: 'value', feature, text: stranger };
    when[feature] = values.filter((value) => chosen.includes(value));
  }
  return { when, pay };
}

/** `readPayout` knows the ways in which people write a number. */
export function parseLines(text: string, readPayout: PayoutReader): BetLine[] | BetFault {
  const written = text
    .replace(/(pays\s*:\s*[\d.,]+)\s*to\s*/gi, '$1:')
    .split(';')
    .map(itemsOf)
    .filter((items) => items.length > 0);
  if (written.length > MOST_BET_LINES) return { fault: 'too-long', lines: written.length };
  const lines: BetLine[] = [];
  for (const items of written) {
    const line = parseLine(items, readPayout);
    if ('fault' in line) return { ...line, line: lines.length + 1 };
    lines.push(line);
  }
  const used = featuresIn(lines);
  const pair = used.find((id) => FEATURES[id].on === 'pairings');
  const total = used.find((id) => FEATURES[id].on === 'finals');
  return pair && total ? { fault: 'mixed', pair, total } : lines;
}

function formatResult(pay: number): string {
  if (pay > 0) return `${PAYS}:${pay}`;
  return pay === 0 ? 'push' : 'lose';
}

function formatLine({ when, pay }: BetLine): string {
  const conditions = FEATURE_IDS.flatMap((id) =>
    when[id] ? `${id}:${formatValueList(when[id])}` : [],
  );
  return [...conditions, formatResult(pay)].join(',');
}

export function formatLines(lines: readonly BetLine[]): string {
  return lines.map(formatLine).join(';');
}
