// An analysis in words, for the page and the command alike. They claim no more than it shows.

import { shoeInWords } from '../settings/shoe.ts';
import { systemName } from '../systems/names.ts';
import { count, counted, decimalsFor, figure, percent } from '../text/numbers.ts';
import type { Analysis, Share } from './analysis.ts';
import { type CheckId, CHECKS } from './measures.ts';
import type { Problem, Recording } from './recording.ts';
import { type Standing, UNUSUAL } from './standing.ts';
import type { Played } from './summary.ts';

export const CHECK_NAMES: Record<CheckId, string> = {
  banker: 'Banker wins',
  player: 'Player wins',
  tie: 'Ties',
  longest: 'Longest streak',
  runs: 'Number of runs',
};

export const RUNS_NOTE =
  'A run, or streak, is one hand winning again and again. A tie does not end it; the end of a shoe does.';

/** A share of the fair records, which is never rounded to all or to none. */
function shareText(share: number): string {
  if (share === 0 || share === 1) return share === 0 ? 'none' : 'all';
  if (share > 0.99) return `over ${percent(0.99, 0)}`;
  return percent(
    share,
    Math.max(0, -Math.floor(Math.log10(100 * share))) + Number(share < 0.1 && share >= 0.01),
  );
}

function tailText({ asLow, asHigh }: Standing): string {
  return asHigh <= asLow ? `${shareText(asHigh)} as high` : `${shareText(asLow)} as low`;
}

export function checkRows({ checks }: Analysis): { head: string[]; rows: string[][] } {
  const rows = CHECKS.map((id) => {
    const { observed, usual, p } = checks[id];
    const range = `${count(usual.low)} to ${count(usual.high)}`;
    const verdict = p < UNUSUAL ? 'unusual' : 'ordinary';
    return [CHECK_NAMES[id], count(observed), range, tailText(checks[id]), verdict];
  });
  return { head: ['Check', 'Yours', '95% of fair records', 'How common', 'Verdict'], rows };
}

/** Without `exact`, nothing in the table gives away an exact value. */
export function shareRows(
  { shares, coups }: Analysis,
  exact = true,
): { head: string[]; rows: string[][] } {
  const text = (share: number): string =>
    percent(share, coups < 1000 ? 1 : decimalsFor(5 / Math.sqrt(coups)));
  const rows = shares.map(({ name, share, interval, ...rest }) => [
    ...[name, count(rest.count), text(share), `${text(interval.low)} to ${text(interval.high)}`],
    ...(exact ? [percent(rest.exact.mean)] : []),
  ]);
  return { head: ['Result', 'Count', 'Share', '95% interval', ...(exact ? ['Exact'] : [])], rows };
}

export function headline({ checks, overall }: Analysis): string {
  if (overall < UNUSUAL) return 'A fair shoe seldom gives results like these';
  return CHECKS.some((id) => checks[id].p < UNUSUAL)
    ? 'A little unusual, but well within a fair shoe’s reach'
    : 'Nothing here would be unusual for a fair shoe';
}

export function rivalsInWords({ fairRecords, coups, values }: Analysis): string {
  const shoe = shoeInWords({ decks: values.decks, deal: 'fresh' });
  return `${count(fairRecords)} simulated fair records of ${counted(coups, 'coup')} (${shoe})`;
}

export function fairnessInWords({ checks, overall, fairRecords }: Analysis): string {
  const unusual = CHECKS.filter((id) => checks[id].p < UNUSUAL).length;
  if (unusual === 0) {
    return 'Your counts, longest streak and number of runs are all in the usual range. That does not show that the shoe is fair: only that this record gives no reason to doubt it.';
  }
  const found = `${count(unusual)} of the ${CHECKS.length} checks ${unusual === 1 ? 'is' : 'are'} outside the usual range.`;
  const others = Math.round(overall * (fairRecords + 1)) - 1;
  const often = `${others === 0 ? 'None' : count(others)} of the ${count(fairRecords)} fair records had a check as far out.`;
  const meaning =
    overall < UNUSUAL
      ? 'That is a reason to look again, not proof of a bad shoe: luck, slips in recording, invented results, or picking this record because it looked odd can all do it. A fresh record is the test.'
      : 'With several checks, chance has several tries, so this is weak evidence of anything.';
  return `${found} ${often} ${meaning}`;
}

function biasOf({ name, exact, detectable: { below, above } }: Share): string | undefined {
  const ends = [
    above !== null && `at least ${percent(above, above - exact.mean < 0.01 ? 2 : 1)}`,
    below !== null && `at most ${percent(below, exact.mean - below < 0.01 ? 2 : 1)}`,
  ].filter(Boolean);
  if (ends.length === 0) return undefined;
  return `${name}’s true share would have to be ${ends.join(' or ')}, against an exact ${percent(exact.mean)}`;
}

/** The smallest bias that a record of this size could have shown. */
export function biasInWords({ coups, shares }: Analysis): string {
  const bias = biasOf(shares[0]);
  const size = counted(coups, 'coup');
  return bias
    ? `To be caught four times in five by a record of ${size}, ${bias}. A smaller bias could easily be missed; it takes four times the coups to see one half the size.`
    : `A record of ${size} is too short to show any bias in Banker’s share, however large.`;
}

export function chosenSystem({ summary: { systems }, values }: Analysis): Played {
  const isChosen = ({ side, staking }: Played): boolean =>
    side === values.side && staking === values.staking;
  return systems[systems.findIndex(isChosen)];
}

const ENDINGS = {
  ruined: 'It ran out of points',
  target: 'It reached its target',
  'stop-loss': 'It left at the stop-loss',
  ladder: 'It left after its last step',
  ceiling: 'Its stakes outgrew what can be counted',
};

export function systemInWords(analysis: Analysis): string {
  const played = chosenSystem(analysis);
  const { net, staked, largestStake, drawdown, coups, ending } = played;
  const result = net === 0 ? 'level' : `${figure(Math.abs(net))} ${net > 0 ? 'up' : 'down'}`;
  return (
    `${systemName(played)} would have finished ${result}, after staking ${figure(staked)} points in all. ` +
    `Its largest stake was ${figure(largestStake)}, and its deepest fall ${figure(drawdown)}. ` +
    (ending ? `${ENDINGS[ending]} after ${counted(coups, 'coup')}. ` : '')
  ).trimEnd();
}

export function luckInWords({ net }: Analysis): string {
  return `It did at least as well on ${shareText(net.asHigh)} of the fair records.`;
}

export const HINDSIGHT_NOTE =
  'Try enough systems on one record and some will come out ahead. That is hindsight, and says nothing about the next shoe.';

export function dealingInWords({
  checked,
  problems,
}: Pick<Recording, 'checked' | 'problems'>): string {
  const number = (test: (problem: Problem) => boolean): number => problems.filter(test).length;
  const [misdealt, miscalled, unread] = (['misdealt', 'miscalled', 'unread'] as const).map((kind) =>
    number((problem) => problem.kind === kind),
  );
  const lost = number((problem) => !problem.counted);
  const cards = `The cards of ${counted(checked, 'coup')} were checked`;
  const faults = `${count(misdealt)} misdealt and ${count(miscalled)} miscalled`;
  let dealing = `${cards}: ${misdealt + miscalled > 0 ? faults : 'none was misdealt or miscalled'}.`;
  if (checked === 0) dealing = 'No cards were given, so the dealing could not be checked.';
  return [
    dealing,
    unread > 0 && `${counted(unread, 'row')} could not be read in full.`,
    lost > 0 &&
      `${counted(lost, 'row')} gave no result, and ${lost === 1 ? 'is' : 'are'} not counted.`,
  ]
    .filter(Boolean)
    .join(' ');
}
