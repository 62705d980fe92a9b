// What a system is called, and what it does, in words.

import { CATALOGUE, inCatalogue, USUAL_PAY } from '../rules/bets.ts';
import { findBet, NO_BET_CHANGES } from '../settings/bets.ts';
import { i18n } from '../text/i18n.ts';
import { figure } from '../text/numbers.ts';
import { paragraph } from '../text/punctuation.ts';
import type { Bets, Limits, System } from './plan.ts';
import { progressionOf, unitsAt } from './progress.ts';
import { NAMED_SIDES, ROAD_SIDES, type Rule, sideOf, steadyBet } from './sides.ts';
import { type Ladder, NAMED_STAKINGS, stakingOf } from './stakings.ts';

export function betName(id: string, bets: Bets = USUAL_PAY): string {
  if (inCatalogue(id)) return CATALOGUE[id].name();
  return findBet({ ...NO_BET_CHANGES, ...bets }, id)?.name ?? id;
}

export function sideName(text: string, bets?: Bets): string {
  const named = NAMED_SIDES.get(text);
  const side = sideOf(text);
  if (named || side.kind === 'road') return named?.name ?? text;
  if (side.kind === 'turns') return side.bets.map((id) => betName(id, bets)).join(' / ');
  const steady = steadyBet(side);
  if (steady) return betName(steady, bets);
  const [{ pattern, bet }, ...rest] = side.rules;
  const values = { pattern, bet: bet ? betName(bet, bets) : i18n._('No bet'), n: rest.length };
  return i18n._(
    '{n, plural, =0 {{bet} after {pattern}} one {{bet} after {pattern} (+# rule)} other {{bet} after {pattern} (+# rules)}}',
    values,
  );
}

const STEPS_NAMED = 8;

/** A ladder's stakes in units, and whether it has more than these. */
function firstSteps(ladder: Ladder, most: number): { units: number[]; more: boolean } {
  const progression = progressionOf(ladder);
  const written = ladder.steps.length * ladder.every;
  const endless = ladder.end !== 'again' && ladder.end !== 'stop';
  const length = Math.min(most, endless ? written + 3 * ladder.every : written);
  const units = Array.from({ length }, (_, step) => unitsAt(progression, step));
  return { units, more: endless || written > length };
}

export function stakingName(text: string): string {
  const named = NAMED_STAKINGS.get(text);
  if (named) return named.name;
  const staking = stakingOf(text);
  if (staking.kind === 'grind') return i18n._('Grind to +{goal}', { goal: figure(staking.goal) });
  const { units, more } =
    staking.kind === 'line'
      ? { units: staking.steps.slice(0, STEPS_NAMED), more: staking.steps.length > STEPS_NAMED }
      : firstSteps(staking, STEPS_NAMED);
  const values = { steps: units.map(figure).join('-') + (more ? '…' : '') };
  if (staking.kind === 'line') return i18n._('Line {steps}', values);
  if (staking.end === 'stop') {
    return staking.kind === 'lose'
      ? i18n._('{steps} on losses, then stop', values)
      : i18n._('{steps} on wins, then stop', values);
  }
  return staking.kind === 'lose'
    ? i18n._('{steps} on losses', values)
    : i18n._('{steps} on wins', values);
}

export function systemName({ side, staking }: System, bets?: Bets): string {
  return i18n._('{side}, {staking}', { side: sideName(side, bets), staking: stakingName(staking) });
}

function ruleInWords({ pattern, bet: id }: Rule, bets?: Bets): string {
  const bet = id && betName(id, bets);
  if (pattern === '') {
    return bet ? i18n._('Otherwise, bet on {bet}.', { bet }) : i18n._('Otherwise, sit out.');
  }
  const hands = [...pattern].map((letter) => betName(letter === 'B' ? 'banker' : 'player'));
  if (new Set(hands).size > 1) {
    const results = hands.join(' → ');
    return bet
      ? i18n._('After the results {results}, bet on {bet}.', { results, bet })
      : i18n._('After the results {results}, sit out.', { results });
  }
  const streak = { n: hands.length, hand: hands[0] };
  return bet
    ? i18n._(
        '{n, plural, one {After a {hand} win} other {After # {hand} wins in a row}}, bet on {bet}.',
        { ...streak, bet },
      )
    : i18n._(
        '{n, plural, one {After a {hand} win} other {After # {hand} wins in a row}}, sit out.',
        streak,
      );
}

function sideInWords(text: string, bets?: Bets): string[] {
  const side = sideOf(text);
  if (side.kind === 'road') {
    const road = sideName(ROAD_SIDES[side.road]);
    return [
      i18n._('Bet on the hand that would repeat the last mark of {road} in this shoe.', { road }),
    ];
  }
  if (side.kind === 'turns') {
    const turns = side.bets.map((id) => betName(id, bets)).join(' → ');
    return [i18n._('Bet on {turns} in turn. After a tie, the bet stays.', { turns })];
  }
  const steady = steadyBet(side);
  if (steady) return [i18n._('Bet on {bet} every coup.', { bet: betName(steady, bets) })];
  const patterns = side.rules.map(({ pattern }) => pattern);
  const complete = patterns.includes('') || (patterns.includes('B') && patterns.includes('P'));
  const rules = complete ? side.rules : [...side.rules, { pattern: '', bet: null }];
  return rules.map((rule) => ruleInWords(rule, bets));
}

function ladderInWords(ladder: Ladder, points: (units: number) => string): string[] {
  const { kind, end, back: n } = ladder;
  const { units, more } = firstSteps(ladder, 2 * STEPS_NAMED);
  const stakes = units.map(points).join(' → ') + (more ? ' → …' : '');
  if (end === 'again' && !more && new Set(units).size === 1) {
    return [i18n._('Always stake {stake}.', { stake: points(units[0]) })];
  }
  const climbing =
    kind === 'lose'
      ? i18n._('Stake {stakes}, one step on after each loss.', { stakes })
      : i18n._('Stake {stakes}, one step on after each win.', { stakes });
  const falling =
    kind === 'lose'
      ? i18n._(
          'After a win, {n, plural, =0 {start again} one {go back # step} other {go back # steps}}.',
          { n },
        )
      : i18n._(
          'After a loss, {n, plural, =0 {start again} one {go back # step} other {go back # steps}}.',
          { n },
        );
  const ends: Partial<Record<Ladder['end'], string>> = {
    again: i18n._('After the last step, start again.'),
    stop: i18n._('After the last step, leave.'),
  };
  return [climbing, falling, ends[end] ?? []].flat();
}

function stakingInWords(text: string, unit: number): string[] {
  const staking = stakingOf(text);
  // Stakes are rounded down to a hundredth, once the error of the multiplication is rounded away.
  const points = (units: number): string =>
    figure(Math.floor(Math.round(1e4 * units * unit) / 100) / 100);
  if (staking.kind === 'line') {
    return [
      i18n._(
        'Write down {line}, and stake its two ends added together. A win strikes them out, and a lost stake joins the line.',
        { line: staking.steps.map(points).join(' – ') },
      ),
    ];
  }
  if (staking.kind !== 'grind') return ladderInWords(staking, points);
  return [
    i18n._(
      'Stake {stake}, and add {stake} after each win, but never more than would put this series {goal} ahead. Then start again.',
      { stake: points(1), goal: points(staking.goal) },
    ),
  ];
}

function leavingInWords(limits: Limits): string[] {
  const [target, stopLoss] = [limits.target, limits.stopLoss].map((sum) => sum && figure(sum));
  if (target && stopLoss) {
    return [i18n._('Leave when {target} ahead or {stopLoss} behind.', { target, stopLoss })];
  }
  if (target) return [i18n._('Leave when {target} ahead.', { target })];
  return stopLoss ? [i18n._('Leave when {stopLoss} behind.', { stopLoss })] : [];
}

/** A system as instructions that a person could follow. Stakes are in points. */
export function systemInWords({ side, staking }: System, limits: Limits, bets?: Bets): string {
  return paragraph(
    ...sideInWords(side, bets),
    ...stakingInWords(staking, limits.unit),
    ...leavingInWords(limits),
  );
}
