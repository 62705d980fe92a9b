// How a side chooses its bets. A result is an index in `OUTCOMES`, and a bet one in `Plan.bets`.

import { type DerivedRoad, LOOKS_BACK } from '../roads/derived.ts';
import { BANKER, PLAYER, TIE } from './results.ts';
import { betIdsOf, type Rule, type Side } from './sides.ts';

export const SIT_OUT = -1;

/** Rules and turns become a table of states. A road is too large for one. */
export interface Choices {
  first: number;
  /** The state that follows, at 3 × state + result. */
  next: Uint16Array;
  /** Each state's bet. */
  bets: Int8Array;
  /** How many streaks a road looks back. It is 0 for every other side. */
  looksBack: number;
}

export interface Memory {
  /** The side's state. With one result to remember, it is that result, or `TIE` for none yet. */
  last: number;
  /** For a road: the lengths of the shoe's latest streaks, latest first, and its last mark. */
  streaks: number[];
  red: boolean | null;
}

// A history is a binary number: a leading 1, and then a bit for each result, oldest first.
const SHORT_HISTORIES = [0b10, 0b11, 0b1];
const historyOf = (state: number): number => SHORT_HISTORIES[state] ?? state + 1;
const stateOf = (history: number): number =>
  history < 0b100 ? SHORT_HISTORIES.indexOf(history) : history - 1;

function ruleChoices(rules: readonly Rule[], ids: readonly string[]): Choices {
  const full = 2 ** Math.max(1, ...rules.map(({ pattern }) => pattern.length));
  const tests = rules.map(({ pattern, bet }) => ({
    size: 2 ** pattern.length,
    bits: [...pattern].reduce((bits, letter) => 2 * bits + (letter === 'B' ? BANKER : PLAYER), 0),
    on: bet === null ? SIT_OUT : ids.indexOf(bet),
  }));
  const bets = new Int8Array(2 * full - 1).map((_, state) => {
    const history = historyOf(state);
    return (
      tests.find(({ size, bits }) => history >= size && history % size === bits)?.on ?? SIT_OUT
    );
  });
  const next = new Uint16Array(3 * bets.length).map((_, index) => {
    const state = Math.floor(index / 3);
    const result = index % 3;
    const longer = 2 * historyOf(state) + result;
    return result === TIE ? state : stateOf(longer < 2 * full ? longer : full + (longer % full));
  });
  return { first: TIE, next, bets, looksBack: 0 };
}

function turnChoices(turns: readonly string[], ids: readonly string[]): Choices {
  const next = turns.flatMap((_, turn) => {
    const after = (turn + 1) % turns.length;
    return [after, after, turn];
  });
  const bets = Int8Array.from(turns, (bet) => ids.indexOf(bet));
  return { first: 0, next: Uint16Array.from(next), bets, looksBack: 0 };
}

function roadChoices(road: DerivedRoad): Choices {
  return { ...ruleChoices([], []), looksBack: LOOKS_BACK[road] };
}

export function choicesOf(side: Side): Choices {
  if (side.kind === 'road') return roadChoices(side.road);
  const ids = betIdsOf(side);
  return side.kind === 'turns' ? turnChoices(side.bets, ids) : ruleChoices(side.rules, ids);
}

/** The next mark is red if the streak goes on, unless it is level with the one looked back to. */
function isLevel({ looksBack }: Choices, { streaks }: Memory): boolean {
  return streaks[0] === streaks[looksBack];
}

export function nextBet(choices: Choices, memory: Memory): number {
  if (choices.looksBack === 0) return choices.bets[memory.last];
  if (memory.red === null) return SIT_OUT;
  return memory.red === isLevel(choices, memory) ? 1 - memory.last : memory.last;
}

export function remember(choices: Choices, memory: Memory, result: number): void {
  if (choices.looksBack > 0 && result !== TIE) {
    const { streaks } = memory;
    const goesOn = streaks.length > 0 && result === memory.last;
    if (streaks.length > choices.looksBack) memory.red = goesOn !== isLevel(choices, memory);
    if (goesOn) streaks[0]++;
    else memory.streaks = [1, ...streaks.slice(0, choices.looksBack)];
  }
  memory.last = choices.next[3 * memory.last + result];
}

/** A road starts afresh with each shoe. Every other side carries on. */
export function startShoe(memory: Memory): void {
  memory.streaks = [];
  memory.red = null;
}
