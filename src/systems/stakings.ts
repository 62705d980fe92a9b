// A staking says how many units to stake. It is written in a small language, in which the named
// stakings are too. It takes no notice of commission, odds or caps.
//
//   lose:1/2/4         a ladder: on after a loss, and from the start after a win or the last step
//   win:1/3/2/6        its mirror
//   lose:1/2/stop      past the last step: `stop`, `add1`, `times2`, or `sum` of the last two
//   lose:1/2/4;back:1  back so many steps, instead of to the start
//   win:1/2;every:2    each step is played so many times
//   line:1/2/3/4       the two ends of a line, which a win strikes out and a lost stake joins
//   grind:1            a unit more after a win, until the series is so many units ahead

import { Refusal } from '../settings/setting.ts';
import { i18n } from '../text/i18n.ts';
import { count, figure } from '../text/numbers.ts';
import { quote } from '../text/quote.ts';
import { type Named, tidied } from './sides.ts';

const stakings = {
  flat: {
    written: 'lose:1',
    name: i18n._('Flat'),
    description: i18n._('Always stakes one unit.'),
  },
  'half-unit': {
    written: 'win:1/add0.5;every:2',
    name: i18n._('Half-unit'),
    description: i18n._(
      'Adds half a unit after every second win in a row, and starts again after a loss.',
    ),
  },
  martingale: {
    written: 'lose:1/times2',
    name: i18n._('Martingale'),
    description: i18n._('Doubles after a loss, and starts again after a win.'),
  },
  paroli: {
    written: 'win:1/2/4',
    name: i18n._('Paroli'),
    description: i18n._('Doubles after a win, and starts again after three wins or a loss.'),
  },
  '1-3-2-6': {
    written: 'win:1/3/2/6',
    name: '1-3-2-6',
    description: i18n._('Stakes 1, 3, 2 and 6 units while winning, and starts again after a loss.'),
  },
  fibonacci: {
    written: 'lose:1/1/sum;back:2',
    name: i18n._('Fibonacci'),
    description: i18n._(
      'Steps along 1, 1, 2, 3, 5… after a loss, and back two places after a win.',
    ),
  },
  dalembert: {
    written: 'lose:1/add1;back:1',
    name: i18n._('D’Alembert'),
    description: i18n._('Adds a unit after a loss, and drops one after a win.'),
  },
  labouchere: {
    written: 'line:1/2/3/4',
    name: i18n._('Labouchère'),
    description: i18n._(
      'Stakes the two ends of the line 1-2-3-4. A win strikes them out, and a lost stake joins the line.',
    ),
  },
  'oscars-grind': {
    written: 'grind:1',
    name: i18n._('Oscar’s Grind'),
    description: i18n._(
      'Adds a unit after a win, but stakes no more than would put the series one unit ahead.',
    ),
  },
} satisfies Record<string, Named>;

export type StakingId = keyof typeof stakings;
export const STAKINGS: Readonly<Record<string, Named>> = stakings;
export const STAKING_IDS = Object.keys(STAKINGS) as StakingId[];
export const NAMED_STAKINGS: ReadonlyMap<string, Named> = new Map(Object.entries(STAKINGS));

export const MOST_STEPS = 50;
export const LADDER_ENDS = ['again', 'stop', 'add', 'times', 'sum'] as const;

export interface Ladder {
  kind: 'lose' | 'win';
  /** In units. */
  steps: readonly number[];
  /** What comes after the last step. `by` is for `add` and `times`. */
  end: (typeof LADDER_ENDS)[number];
  by: number;
  /** Steps back after the other result. 0 is to the start. */
  back: number;
  every: number;
}

export type Staking =
  Ladder | { kind: 'line'; steps: readonly number[] } | { kind: 'grind'; goal: number };

export const MOST_STEP = 1e6;
export const RANGES = {
  step: { min: 1, max: MOST_STEP },
  whole: { min: 1, max: MOST_STEP },
  add: { min: 0, max: MOST_STEP },
  times: { min: 1.1, max: 100 },
  back: { min: 1, max: MOST_STEPS },
  every: { min: 1, max: 8 },
};

/** Thrown within the parser, and returned from it as a refusal. */
class Fault extends Error {}

function numberOf(text: string, range: keyof typeof RANGES, written = text): number {
  const { min: least, max: most } = RANGES[range];
  const decimals = ['step', 'add', 'times'].includes(range);
  const value = Number(text);
  const form = decimals ? /^\d+(\.\d{1,2})?$/ : /^\d+$/;
  if (form.test(text) && value >= least && value <= most) return value;
  if (written === '') throw new Fault(i18n._('a step is missing'));
  const values = { part: quote(written), least: figure(least), most: count(most) };
  throw new Fault(
    decimals
      ? i18n._('{part} needs a number from {least} to {most}, with at most two decimals', values)
      : i18n._('{part} needs a whole number from {least} to {most}', values),
  );
}

const END = /^(stop|sum|add|times) ?(.*)$/;

function stepsOf(parts: readonly string[], range: 'step' | 'whole'): number[] {
  if (parts.length > MOST_STEPS) {
    throw new Fault(i18n._('it has more than {most} steps', { most: MOST_STEPS }));
  }
  return parts.map((part) => numberOf(part, range));
}

function ladderOf(kind: Ladder['kind'], parts: string[], options: readonly string[]): Ladder {
  const ending = END.exec(parts[parts.length - 1]);
  const numbers = ending ? parts.slice(0, -1) : parts;
  const early = numbers.find((part) => END.test(part));
  if (early) throw new Fault(i18n._('{part} must be the last step', { part: quote(early) }));
  const steps = stepsOf(numbers, 'step');
  const ladder: Ladder = { kind, steps, end: 'again', by: 0, back: 0, every: 1 };
  if (ending) {
    const [written, end, by] = ending as unknown as [string, Ladder['end'], string];
    const part = quote(written);
    ladder.end = end;
    if (end === 'add' || end === 'times') ladder.by = numberOf(by, end, written);
    else if (by) throw new Fault(i18n._('{part} is not a step', { part }));
    const n = end === 'sum' ? 2 : 1;
    if (steps.length < n) {
      throw new Fault(
        i18n._('{part} needs {n, plural, one {# step} other {# steps}} before it', { part, n }),
      );
    }
  }
  const given = new Set<string>();
  for (const option of options) {
    const [name, ...value] = option.split(':');
    if ((name !== 'back' && name !== 'every') || given.has(name)) {
      throw new Fault(
        i18n._('only back:N and every:N may follow a ladder, once each, and not {part}', {
          part: quote(option),
        }),
      );
    }
    given.add(name);
    ladder[name] = numberOf(value.join(':'), name, option);
  }
  return ladder;
}

function stakingIn(text: string): Staking {
  const [first, ...options] = text.replace(/;$/, '').split(';');
  const [kind, ...body] = first.split(':');
  const parts = body.join(':').split('/');
  if (kind === 'lose' || kind === 'win') return ladderOf(kind, parts, options);
  if (kind !== 'line' && kind !== 'grind') {
    throw new Fault(
      i18n._('{part} is not a staking’s name, and not lose, win, line or grind', {
        part: quote(kind),
      }),
    );
  }
  if (options.length > 0) {
    throw new Fault(i18n._('{part} can only follow a ladder', { part: quote(options[0]) }));
  }
  return kind === 'line'
    ? { kind, steps: stepsOf(parts, 'whole') }
    : { kind, goal: numberOf(parts.join('/'), 'whole') };
}

export function parseStaking(text: string): Staking | Refusal {
  const tidy = tidied(text).toLowerCase();
  try {
    return stakingIn(NAMED_STAKINGS.get(tidy)?.written ?? tidy);
  } catch (error) {
    if (error instanceof Fault) return new Refusal(error.message);
    throw error;
  }
}

export function formatStaking(staking: Staking): string {
  if (staking.kind === 'grind') return `grind:${staking.goal}`;
  if (staking.kind === 'line') return `line:${staking.steps.join('/')}`;
  const { kind, steps, end, by, back, every } = staking;
  const last = end === 'again' ? [] : [end === 'add' || end === 'times' ? `${end}${by}` : end];
  const options = (back > 0 ? `;back:${back}` : '') + (every > 1 ? `;every:${every}` : '');
  return `${kind}:${[...steps, ...last].join('/')}${options}`;
}

/** For text that has been accepted already. */
export function stakingOf(text: string): Staking {
  const staking = parseStaking(text);
  if (staking instanceof Refusal) throw new RangeError(`${quote(text)}: ${staking.reason}`);
  return staking;
}

export function isStaking(staking: Staking, id: StakingId): boolean {
  return formatStaking(staking) === STAKINGS[id].written;
}
