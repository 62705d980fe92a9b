// The settings that the workbench, the command and the library share.

import type { PayRules } from '../rules/bets.ts';
import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { PUNTO_BANCO } from '../rules/drawing.ts';
import type { Game } from '../rules/game.ts';
import { betChecks, betSetting, findBet, missingBet } from '../settings/bets.ts';
import {
  choiceSetting,
  countSetting,
  decimalSetting,
  inPercent,
  parseCount,
  switchSetting,
  typedNumber,
} from '../settings/kinds.ts';
import { paySettings } from '../settings/pay.ts';
import { removalFits } from '../settings/removal.ts';
import {
  type Check,
  type Problem,
  type Schema,
  schemaOf,
  type Settings,
} from '../settings/schema.ts';
import { Refusal, type Setting } from '../settings/setting.ts';
import { USUAL_DEALING, type ShoeValues, shoeSettings } from '../settings/shoe.ts';
import { type Variant, variantGame, variantSettings } from '../settings/variant.ts';
import { i18n } from '../text/i18n.ts';
import { count, figure } from '../text/numbers.ts';
import { commaList } from '../text/punctuation.ts';
import { quote } from '../text/quote.ts';
import { dealtFor, MAX_SIZE, type Sampling } from './blocks.ts';
import { type ByOutcome, totalOfCounts } from './fit.ts';
import type { Method } from './intervals.ts';
import type { Question } from './reading.ts';
import { gainOf, LONGEST_STREAK, shareOf, type Statistic } from './statistic.ts';

export const MAX_SAMPLES = 1e8;
/** About a minute on one core. */
export const MAX_SAMPLED_COUPS = 1e10;
export const MAX_COUNT = 1e12;

export type SampledShoe = Pick<ShoeValues, 'seed' | 'decks'> & PayRules & Variant;

export interface SampleValues extends SampledShoe, Question {
  of: string;
  size: number;
  samples: number;
  counts: ByOutcome | null;
}

export const STREAK_ID = 'longest-streak';

export function outcomeOfShare(id: string): Outcome | undefined {
  return OUTCOMES.find((outcome) => id === `${outcome}-share`);
}

/** Reads 0.55, 0,55, 55%, −0.01 or 1e-3. The point is moved as text, so that 55% is 0.55 exactly. */
function parseBoundary(text: string): number | Refusal {
  const tidy = text.normalize('NFKC').trim().replace('−', '-');
  const grouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(tidy);
  const plain = tidy.replaceAll(',', grouped ? '' : '.');
  const [, digits, power = '0', percent] =
    /^([+-]?(?:\d+\.?\d*|\.\d+))(?:e([+-]?\d{1,2}))? ?(%)?$/i.exec(plain) ?? [];
  const value = Number(`${digits}e${Number(power) - (percent ? 2 : 0)}`);
  return Number.isFinite(value) ? value + 0 : new Refusal();
}

function boundarySetting(
  words: Pick<Setting<number>, 'name' | 'label' | 'help'>,
): Setting<number | null> {
  return {
    ...words,
    accepts: i18n._('a number, such as 0.55 or 55%'),
    placeholder: 'X',
    quiet: true,
    initial: () => null,
    initialText: 'none',
    parse: (text) => (text.trim() === '' ? null : parseBoundary(text)),
    format: (value) => (value === null ? '' : String(value)),
    display: (value) => (value === null ? '' : figure(value)),
    fromField: typedNumber(Infinity),
  };
}

function parseCounts(text: string): ByOutcome | null | Refusal {
  if (text.trim() === '') return null;
  const parts = text
    .normalize('NFKC')
    .trim()
    .split(/\s*[,;、]\s*|\s+/);
  const [banker = NaN, player = NaN, tie = NaN] = parts.map(parseCount);
  const total = totalOfCounts({ banker, player, tie });
  const fits = parts.length === OUTCOMES.length && total >= 1 && total <= MAX_COUNT;
  return fits ? { banker, player, tie } : new Refusal();
}

export const samplesSetting = (min: number, initial: number): Setting<number> =>
  countSetting({
    name: 'samples',
    label: i18n._('Samples'),
    help: i18n._('How many samples to draw.'),
    placeholder: 'M',
    min,
    max: MAX_SAMPLES,
    initial,
  });

export const PLAIN_STATISTICS = [...OUTCOMES.map((outcome) => `${outcome}-share`), STREAK_ID];

const ofBet = betSetting({
  name: 'of',
  label: i18n._('What to measure'),
  help: i18n._('An outcome’s share, the longest streak, or a bet’s mean gain per unit staked.'),
  initial: PLAIN_STATISTICS[0],
});

const of: Setting<string> = {
  ...ofBet,
  accepts: i18n._('{names}, or {bet}', { names: commaList(PLAIN_STATISTICS), bet: ofBet.accepts }),
  placeholder: 'WHAT',
  parse: (text) =>
    PLAIN_STATISTICS.find((id) => id === text.trim().toLowerCase()) ?? ofBet.parse(text),
};

const size = countSetting({
  name: 'size',
  label: i18n._('Coups in each sample'),
  help: i18n._('The sample size. Every coup comes from a fresh shoe.'),
  min: 1,
  max: MAX_SIZE,
  initial: 100,
});

export const sampledShoeSettings: Settings<Omit<SampledShoe, 'seed'>> = {
  decks: shoeSettings.decks,
  ...paySettings,
  ...variantSettings,
};

export const sampleSettings: Settings<SampleValues> = {
  of,
  size,
  samples: samplesSetting(1, 10_000),
  atLeast: boundarySetting({
    name: 'at-least',
    label: i18n._('At least'),
    help: i18n._('Count the samples with this value or more.'),
  }),
  atMost: boundarySetting({
    name: 'at-most',
    label: i18n._('At most'),
    help: i18n._('Count the samples with this value or less.'),
  }),
  twoTails: {
    ...switchSetting({
      name: 'two-tails',
      label: i18n._('Two tails'),
      help: i18n._('Also count the samples that are as far out on the other side.'),
      initial: false,
    }),
    quiet: true,
  },
  confidence: inPercent(
    decimalSetting({
      name: 'confidence',
      label: i18n._('Confidence level (%)'),
      help: i18n._('How often an interval is meant to cover the exact value.'),
      placeholder: 'P',
      min: 1,
      max: 99.99,
      initial: 95,
    }),
  ),
  method: {
    ...choiceSetting<Method>({
      name: 'method',
      label: i18n._('Kind of interval'),
      help: i18n._('The textbook interval is simpler, but misses too often for a rare event.'),
      placeholder: 'NAME',
      labels: { wilson: i18n._('Wilson’s'), textbook: i18n._('Textbook') },
      initial: 'wilson',
    }),
    quiet: true,
  },
  counts: {
    name: 'counts',
    label: i18n._('Observed counts'),
    help: i18n._('Wins for Banker, wins for Player and ties, to test against the shoe.'),
    accepts: i18n._('three whole numbers that add up to between 1 and {most}, such as 231,219,50', {
      most: count(MAX_COUNT),
    }),
    placeholder: 'B,P,T',
    quiet: true,
    initial: () => null,
    initialText: 'none',
    parse: parseCounts,
    format: (counts) => (counts ? OUTCOMES.map((outcome) => counts[outcome]).join(',') : ''),
  },
  seed: shoeSettings.seed,
  ...sampledShoeSettings,
};

/** The shoe, shuffled for every coup. */
export function sampledGame(values: Pick<SampledShoe, 'decks'> & Variant): Game {
  return variantGame({ ...values, ...USUAL_DEALING, deal: 'fresh' });
}

/** The null hypothesis: as many decks, with no card removed and the usual drawing rules. */
export function standardGame(values: Pick<SampledShoe, 'decks'> & Variant): Game {
  return sampledGame({ ...values, remove: [], drawing: PUNTO_BANCO });
}

function statisticOf(values: SampleValues): Statistic | undefined {
  const outcome = outcomeOfShare(values.of);
  const bet = findBet(values, values.of);
  if (outcome) return shareOf(outcome);
  if (bet) return gainOf(bet);
  return values.of === STREAK_ID ? LONGEST_STREAK : undefined;
}

/** For values that have passed `sampleChecks`. */
export function samplingOf(values: SampleValues): Sampling {
  const statistic = statisticOf(values);
  if (!statistic) throw new RangeError(`Nothing is measured as ${quote(values.of)}.`);
  return { game: sampledGame(values), statistic, size: values.size };
}

const { samples, atLeast, atMost } = sampleSettings;

const ownBetExists: Check<SampleValues> = (values) => missingBet(of, values.of, values);

/** `setting` is the one that gives the size. */
export function tooMuchWork(
  { samples: asked, size }: Pick<SampleValues, 'samples' | 'size'>,
  setting: Problem['setting'] = sampleSettings.size,
): Problem | undefined {
  const most = Math.min(MAX_SAMPLES, Math.floor(MAX_SAMPLED_COUPS / dealtFor(size)));
  if (asked <= most) return undefined;
  return {
    setting: samples,
    message: (nameOf) =>
      i18n._(
        '{setting} must be at most {most} when {other} is {size}, not {text}: the limit is {limit} coups in all.',
        {
          setting: nameOf(samples),
          most: count(most),
          other: nameOf(setting),
          size: count(size),
          text: count(asked),
          limit: count(MAX_SAMPLED_COUPS),
        },
      ),
  };
}

const oneBoundary: Check<SampleValues> = (values) => {
  if (values.atLeast === null || values.atMost === null) return undefined;
  return {
    setting: atMost,
    message: (nameOf) =>
      i18n._('{setting} and {other} cannot be used together. For two tails, use {twoTails}.', {
        setting: nameOf(atMost),
        other: nameOf(atLeast),
        twoTails: nameOf(sampleSettings.twoTails),
      }),
  };
};

/** 55 for 55% is the likely slip, and would give a tail of nothing without a word. */
const boundaryIsAShare: Check<SampleValues> = (values) => {
  const boundary = values.atLeast ?? values.atMost ?? 0;
  if (!outcomeOfShare(values.of) || (boundary >= 0 && boundary <= 1)) return undefined;
  const setting = values.atLeast === null ? atMost : atLeast;
  return {
    setting,
    message: (nameOf) =>
      i18n._('{setting} must be a share from 0 to 1, such as 0.55 or 55%, not {text}.', {
        setting: nameOf(setting),
        text: quote(String(boundary)),
      }),
  };
};

export const sampleChecks: readonly Check<SampleValues>[] = [
  removalFits,
  ...betChecks,
  ownBetExists,
  oneBoundary,
  boundaryIsAShare,
];

export const samplesSchema: Schema<SampleValues> = schemaOf(sampleSettings, [
  ...sampleChecks,
  tooMuchWork,
]);
