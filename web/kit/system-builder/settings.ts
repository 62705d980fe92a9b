// The builder's fields, and how they are read from a side or a staking and written back to one.

import { choiceSetting, countSetting, decimalSetting } from '../../../src/settings/kinds.ts';
import { type Check, readSettings, type Settings } from '../../../src/settings/schema.ts';
import { type Choice, Refusal, type Setting } from '../../../src/settings/setting.ts';
import {
  NAMED_SIDES,
  type Named,
  patternFault,
  sideOf,
  steadyBet,
} from '../../../src/systems/sides.ts';
import {
  formatStaking,
  type Ladder,
  MOST_STEP,
  MOST_STEPS,
  NAMED_STAKINGS,
  RANGES,
  type Staking,
} from '../../../src/systems/stakings.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { decimalMark } from '../../../src/text/numbers.ts';
import { quote } from '../../../src/text/quote.ts';

/** What each kind of side or staking starts from, when it is chosen in place of a named one. */
export const STARTERS: Readonly<Record<string, string | undefined>> = {
  always: 'banker',
  rules: 'BBB:player',
  turns: 'banker/banker/player',
  lose: 'lose:1/2/4',
  win: 'win:1/2/3',
  line: 'line:1/2/3',
  grind: 'grind:2',
};

/** No field of the builder shows help, and none is in a link or a command. */
function basics(name: string, label: string): Pick<Setting<unknown>, 'name' | 'label' | 'help'> {
  return { name, label, help: '' };
}

/** It starts on its first choice. */
function menu<T extends string>(
  name: string,
  label: string,
  labels: Record<T, string>,
): Setting<T> {
  const [initial] = Object.keys(labels) as T[];
  return choiceSetting({ ...basics(name, label), placeholder: 'S', labels, initial });
}

function namesOf(named: Iterable<[string, Named]>): Record<string, string> {
  return Object.fromEntries(Array.from(named, ([id, { name }]) => [id, name]));
}

export const startSettings: Settings<{ side: string; staking: string }> = {
  side: menu('when', i18n._('When to bet'), {
    always: i18n._('Every coup'),
    rules: i18n._('After a pattern of my own'),
    turns: i18n._('My own bets in turn'),
    ...namesOf([...NAMED_SIDES].filter(([id]) => !steadyBet(sideOf(id)))),
  }),
  staking: menu('staking', i18n._('How much'), {
    ...namesOf(NAMED_STAKINGS),
    lose: i18n._('My own ladder, climbing on losses'),
    win: i18n._('My own ladder, climbing on wins'),
    line: i18n._('My own line'),
    grind: i18n._('My own grind'),
  }),
};

/** The name of a side or a staking that is written this way, or else the text itself. */
export function byName(text: string, named: ReadonlyMap<string, Named>): string {
  return [...named].find(([, { written }]) => written === text)?.[0] ?? text;
}

/** Its value is the text as it was typed, so that the field is never rewritten under the caret. */
function typed(
  name: string,
  label: string,
  accepts = '',
  fault?: (text: string) => Refusal | undefined,
): Setting<string> {
  const parse = (text: string): string | Refusal => fault?.(text) ?? text;
  return {
    ...basics(name, label),
    accepts,
    placeholder: 'S',
    initial: () => '',
    parse,
    format: String,
  };
}

export const SIT_OUT = 'none';

export interface RowValues {
  pattern: string;
  bet: string;
}

export function patternIn(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s,-]/g, '')
    .toUpperCase();
}

export function rowSettings(label: string, choices: () => Choice[]): Settings<RowValues> {
  const accepts = i18n._('letters such as {example}', { example: 'BBB' });
  return {
    pattern: typed('pattern', i18n._('After the results'), accepts, (text) => {
      const fault = patternFault(patternIn(text));
      return fault ? new Refusal(text.trim() && fault) : undefined;
    }),
    bet: {
      ...typed('bet', label),
      get choices() {
        return choices();
      },
    },
  };
}

export interface StakeValues extends Pick<Ladder, 'end' | 'back' | 'every'> {
  steps: string;
  add: number;
  times: number;
  goal: number;
}

/** Commas may part the steps, unless the language writes 1,5 and there is just one between digits. */
function stepsIn(text: string): string[] {
  return text
    .normalize('NFKC')
    .split(/[\s;/→–-]+/)
    .map((part) => (decimalMark() === ',' ? part.replace(/^(\d+),(\d+,?)$/, '$1.$2') : part))
    .flatMap((part) => part.split(','))
    .filter(Boolean);
}

export const stakeSettings: Settings<StakeValues> = {
  steps: typed(
    'steps',
    i18n._('Steps, in units'),
    i18n._('numbers such as {example}', { example: '1 2 4' }),
    (text) => {
      const steps = stepsIn(text);
      const bad = steps.find((step) => !/^\d+(\.\d+)?$/.test(step));
      if (bad) return new Refusal(i18n._('{part} is not a step', { part: quote(bad) }));
      return steps.length > 0 ? undefined : new Refusal();
    },
  ),
  end: menu('end', i18n._('After the last step'), {
    again: i18n._('Start again'),
    stop: i18n._('Leave the table'),
    add: i18n._('Keep adding'),
    times: i18n._('Keep multiplying'),
    sum: i18n._('Add the last two'),
  }),
  add: decimalSetting({ ...basics('add', i18n._('Units to add')), ...RANGES.add, initial: 1 }),
  times: decimalSetting({ ...basics('times', i18n._('Multiply by')), ...RANGES.times, initial: 2 }),
  back: {
    ...countSetting({
      ...basics('back', i18n._('On the other result')),
      min: 0,
      max: MOST_STEPS,
      initial: 0,
    }),
    choices: Array.from({ length: MOST_STEPS + 1 }, (_, n) => ({
      text: String(n),
      label: i18n._('{n, plural, =0 {Start again} one {Go back # step} other {Go back # steps}}', {
        n,
      }),
    })),
  },
  every: countSetting({
    ...basics('every', i18n._('Bets at each step')),
    ...RANGES.every,
    initial: 1,
  }),
  goal: countSetting({
    ...basics('goal', i18n._('Goal of a series, in units')),
    min: 1,
    max: MOST_STEP,
    initial: 1,
  }),
};

export function stakeValuesOf(staking: Staking): StakeValues {
  const usual = { ...readSettings({ settings: stakeSettings }, {}).values, steps: '1' };
  if (staking.kind === 'grind') return { ...usual, goal: staking.goal };
  const steps = staking.steps.join(' ').replaceAll('.', decimalMark());
  if (staking.kind === 'line') return { ...usual, steps };
  const { end, by, back, every } = staking;
  const growth = (end === 'add' || end === 'times') && { [end]: by };
  return { ...usual, steps, end, back, every, ...growth };
}

export function stakingText(kind: Staking['kind'], values: StakeValues): string {
  const steps = stepsIn(values.steps).map(Number);
  const by = values.end === 'add' ? values.add : values.times;
  return formatStaking({ ...values, kind, steps, by });
}

/** Refuses fields that are each good alone, if the language refuses what they come to. */
export function wholeCheck<V>(read: (values: V) => unknown): Check<V> {
  return (values) => {
    const whole = read(values);
    if (!(whole instanceof Refusal)) return undefined;
    const message = (): string =>
      i18n._('That cannot be played: {reason}.', { reason: whole.reason ?? '' });
    return { setting: { name: '', label: '' }, message };
  };
}
