// A group sorted by two events, from which one is chosen at random: a table, or a Venn diagram.

import {
  type Region,
  REGIONS,
  type Slot,
  type TableDiagram,
  type VennDiagram,
} from '../../questions/diagram.ts';
import { i18n } from '../../text/i18n.ts';
import { commaList } from '../../text/punctuation.ts';
import { tableOf } from '../asking.ts';
import { sum, written } from '../figures.ts';
import type { Either } from './draws.ts';
import { drawFrom, type Form } from './form.ts';

export type Counts = Readonly<Record<Region, number>>;

export const inFirst = (region: Region): boolean => region === 'both' || region === 'firstOnly';
export const inSecond = (region: Region): boolean => region === 'both' || region === 'secondOnly';
export const inBoth = (region: Region): boolean => region === 'both';
export const inEither = (region: Region): boolean => region !== 'neither';

export interface TwoWay extends Form<Region>, Counts {
  firsts: number;
  seconds: number;
  all: number;
  /** The first event has the rows. Blanks may stand in for some of the counts. */
  table(blanks?: Partial<Record<Region, Slot>>): TableDiagram;
  venn(blanks?: Partial<Record<Region, Slot>>): VennDiagram;
}

export function twoWay(
  { first, second }: { first: Either; second: Either },
  counts: Counts,
  drawnAs: 'table' | 'venn' = 'table',
): TwoWay {
  const outcomes = REGIONS.map((outcome) => ({ outcome, weight: counts[outcome] }));
  const firsts = counts.both + counts.firstOnly;
  const seconds = counts.both + counts.secondOnly;
  const all = sum(Object.values(counts));
  const slots = (blanks: Partial<Record<Region, Slot>> = {}): Record<Region, Slot> => ({
    firstOnly: written(counts.firstOnly),
    both: written(counts.both),
    secondOnly: written(counts.secondOnly),
    neither: written(counts.neither),
    ...blanks,
  });
  const table: TwoWay['table'] = (blanks) => {
    const { both, firstOnly, secondOnly, neither } = slots(blanks);
    const total = i18n._('In all');
    const rows = tableOf(
      ['', [second.yes, second.no, total]],
      [first.yes, [both, firstOnly, firsts]],
      [first.no, [secondOnly, neither, all - firsts]],
      // With blanks above them, the columns' totals would give the answers away.
      [total, blanks ? ['', '', all] : [seconds, all - seconds, all]],
    );
    return { ...rows, total: true };
  };
  const venn: TwoWay['venn'] = (blanks) => ({
    kind: 'venn',
    first: first.yes,
    second: second.yes,
    regions: slots(blanks),
  });
  return {
    ...counts,
    firsts,
    seconds,
    all,
    table,
    venn,
    counted: true,
    outcomes: () => outcomes,
    play: (random) => drawFrom(outcomes, random),
    inWords: (region) =>
      commaList([
        inFirst(region) ? first.yes : first.no,
        inSecond(region) ? second.yes : second.no,
      ]),
    picture(isLit) {
      const lit = REGIONS.filter(isLit);
      if (drawnAs === 'venn') return { ...venn(), lit };
      const cells = lit.map((at) => ({ row: Number(!inFirst(at)), column: Number(!inSecond(at)) }));
      return { ...table(), lit: cells };
    },
  };
}
