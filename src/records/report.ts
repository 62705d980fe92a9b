// The command's JSON and the page's downloads. Other people's scripts read these fields: add to
// them freely, and never rename or drop one.

import { type DerivedRoad, derivedRoads } from '../roads/derived.ts';
import { type Outcome, totalOf } from '../rules/coup.ts';
import type { Interval } from '../stats/normal.ts';
import { COUP_COLUMNS } from '../text/coup-rows.ts';
import type { Cell } from '../text/csv.ts';
import type { Analysis } from './analysis.ts';
import { parseHand } from './hands.ts';
import { type CheckId, CHECKS } from './measures.ts';
import type { Named } from './notebook.ts';
import { handsIn, OUTCOME_OF, outcomesOf, type Problem, type Recording } from './recording.ts';
import type { AnalysisValues } from './settings.ts';
import type { Detectable, Standing } from './standing.ts';
import type { Played } from './summary.ts';
import { chosenSystem } from './verdict.ts';
import { remembering } from './words.ts';

/** What can be told without any exact value. */
export interface ReadingReport {
  coups: number;
  outcomes: Record<Outcome, number>;
  shoes: { label: string; results: string; roads: Record<DerivedRoad, string> }[];
  problems: Problem[];
  checked: number;
  understood: string[];
}

export interface RecordsReport extends ReadingReport {
  settings: AnalysisValues;
  shares: Record<
    Outcome,
    { share: number; interval: Interval; exactShare: number; detectable: Detectable }
  >;
  fairRecords: number;
  checks: Record<CheckId, Omit<Standing, 'counts'>>;
  overall: number;
  system: Played & { amongFair: Omit<Standing, 'counts'> };
  systems: Played[];
}

export function readingReport(recording: Recording, { coups, summary }: Analysis): ReadingReport {
  const { banker, player, tie } = summary.measures;
  return {
    coups,
    outcomes: { banker, player, tie },
    shoes: recording.shoes.map(({ label, results }) => ({
      label,
      results,
      roads: derivedRoads(outcomesOf(results)),
    })),
    problems: recording.problems,
    checked: recording.checked,
    understood: recording.notes,
  };
}

function brief({ observed, usual, asLow, asHigh, p }: Standing): Omit<Standing, 'counts'> {
  return { observed, usual, asLow, asHigh, p };
}

export function recordsReport(recording: Recording, analysis: Analysis): RecordsReport {
  const shares = analysis.shares.map(({ id, share, interval, exact, detectable }) => [
    id,
    { share, interval, exactShare: exact.mean, detectable },
  ]);
  const checks = CHECKS.map((id) => [id, brief(analysis.checks[id])]);
  return {
    ...readingReport(recording, analysis),
    settings: analysis.values,
    shares: Object.fromEntries(shares) as RecordsReport['shares'],
    fairRecords: analysis.fairRecords,
    checks: Object.fromEntries(checks) as RecordsReport['checks'],
    overall: analysis.overall,
    system: { ...chosenSystem(analysis), amongFair: brief(analysis.net) },
    systems: analysis.summary.systems,
  };
}

/** The header, and then the rows of one shoe at a time. Shoes are numbered afresh from 1. */
export function* coupRowsOf(records: readonly Named[]): Generator<Cell[][]> {
  const total = remembering((names) => (names ? totalOf(parseHand(names)?.cards ?? []) : null));
  yield [[...COUP_COLUMNS, 'source', 'label']];
  let number = 0;
  for (const { name, recording } of records) {
    for (const shoe of recording.shoes) {
      number++;
      yield handsIn(shoe).map(([player, banker], index) => [
        ...[number, index + 1, player, banker, total(player), total(banker)],
        ...[OUTCOME_OF[shoe.results[index]], name, shoe.label],
      ]);
    }
  }
}

export function problemRows(records: readonly Named[]): Cell[][] {
  const rows = records.flatMap(({ name, recording }) =>
    recording.problems.map(({ row, kind, counted, message }) => [
      name,
      row,
      kind,
      counted ? 'yes' : 'no',
      message,
    ]),
  );
  return [['source', 'row', 'kind', 'counted', 'message'], ...rows];
}
