// The settings that the page, the command and the library share.

import type { PayRules } from '../rules/bets.ts';
import { PUNTO_BANCO } from '../rules/drawing.ts';
import type { Game } from '../rules/game.ts';
import { betChecks, betSetting, missingBet, USUAL_BETS } from '../settings/bets.ts';
import { isStandard } from '../settings/drawing.ts';
import {
  choiceSetting,
  countSetting,
  decimalSetting,
  inPercent,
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
import { count } from '../text/numbers.ts';
import { commaList } from '../text/punctuation.ts';
import { quote } from '../text/quote.ts';
import { readNumber, showNumber, type TypedNumber } from '../text/typed-numbers.ts';
import { dealtFor, MAX_SIZE, MOST_VALUES, type Sampling } from './blocks.ts';
import { countsMatchChances, fitSettings, type FitValues, parseChance } from './fit-settings.ts';
import type { Method } from './intervals.ts';
import { ANY_CHANCE } from './kinds/chance.ts';
import type { Inquiry } from './reading.ts';
import { kindOf, offersOf, type StatisticOffer } from './statistic.ts';

export const MAX_SAMPLES = 1e8;
/** About a minute on one core. */
export const MAX_SAMPLED_COUPS = 1e10;

export type SampledShoe = Pick<ShoeValues, 'seed' | 'decks'> & PayRules & Variant;

export interface SampleValues extends SampledShoe, Inquiry, FitValues {
  of: string;
  chance: TypedNumber | null;
  size: number;
  samples: number;
}

/** A number that may be left out, and is kept as it was written: 1/6 stays 1/6. */
function writtenSetting(
  words: Pick<Setting<unknown>, 'name' | 'label' | 'help' | 'accepts' | 'placeholder'>,
  parse: (text: string) => TypedNumber | Refusal,
): Setting<TypedNumber | null> {
  return {
    ...words,
    quiet: true,
    initial: () => null,
    initialText: 'none',
    parse: (text) => (text.trim() === '' ? null : parse(text)),
    format: (number) => number?.plain ?? '',
    display: (number) => (number ? showNumber(number) : ''),
    fromField: typedNumber(Infinity),
  };
}

function boundarySetting(
  words: Pick<Setting<unknown>, 'name' | 'label' | 'help'>,
): Setting<TypedNumber | null> {
  const accepts = i18n._('a number, such as 0.55, 55% or 16/30');
  return writtenSetting({ ...words, accepts, placeholder: 'X' }, (text) => {
    const number = readNumber(text, { marks: 'english', percent: true, fraction: true });
    return 'problem' in number ? new Refusal() : number;
  });
}

const chance = writtenSetting(
  {
    name: 'chance',
    label: i18n._('Chance of success'),
    help: i18n._('The chance in each trial, where the share of successes is measured.'),
    accepts: i18n._('a chance from 0 to 1, such as 0.3, 30% or 1/6'),
    placeholder: 'P',
  },
  parseChance,
);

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

/** The ids of the statistics that are about no bet. */
export const PLAIN_STATISTICS = offersOf({ ...USUAL_BETS, chance: null })
  .filter(({ needs }) => needs !== 'bets')
  .map(({ id }) => id);

const ofBet = betSetting({
  name: 'of',
  label: i18n._('What to measure'),
  help: i18n._(
    'The share of an outcome, of heads, of sixes or of successes; the longest streak; or a bet’s mean gain per unit staked.',
  ),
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
  chance,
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
  ...fitSettings,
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

/** For values that have passed `sampleChecks`. */
export function offerOf(values: SampleValues): StatisticOffer {
  const offer = offersOf(values).find(({ id }) => id === values.of);
  if (!offer) throw new RangeError(`Nothing is measured as ${quote(values.of)}.`);
  return offer;
}

export function samplingOf(values: SampleValues): Sampling {
  return { game: sampledGame(values), statistic: offerOf(values).statistic(), size: values.size };
}

/** Whether the samples come from a shoe other than that of the null hypothesis. */
export function isChanged(values: SampleValues): boolean {
  const changed = values.remove.length > 0 || !isStandard(values.drawing);
  return changed && offerOf(values).needs !== 'chance';
}

const { samples, atLeast, atMost } = sampleSettings;

const ownBetExists: Check<SampleValues> = (values) => missingBet(of, values.of, values);

function fitsInMemory({ statistic, game, size }: Sampling): boolean {
  return kindOf(statistic).variety(statistic, game, size) <= MOST_VALUES;
}

function mostInTime(size: number): number {
  return Math.min(MAX_SAMPLES, Math.floor(MAX_SAMPLED_COUPS / dealtFor(size)));
}

export function mostSamples(sampling: Sampling): number {
  const most = mostInTime(sampling.size);
  return most > MOST_VALUES && !fitsInMemory(sampling) ? MOST_VALUES : most;
}

/** `sizeSetting` is the one that gives the size. */
export function tooMuchWork(
  sampling: Sampling,
  asked: number,
  sizeSetting: Problem['setting'] = size,
): Problem | undefined {
  const most = mostSamples(sampling);
  if (asked <= most) return undefined;
  const message: Problem['message'] = (nameOf) => {
    const words = {
      setting: nameOf(samples),
      most: count(most),
      other: nameOf(sizeSetting),
      size: count(sampling.size),
      text: count(asked),
      limit: count(MAX_SAMPLED_COUPS),
    };
    return most < mostInTime(sampling.size)
      ? i18n._(
          '{setting} must be at most {most} with these payouts, not {text}: their decimals give too many different values to keep.',
          words,
        )
      : i18n._(
          '{setting} must be at most {most} when {other} is {size}, not {text}: the limit is {limit} coups or trials in all.',
          words,
        );
  };
  return { setting: samples, message };
}

/** Either one alone would measure something that was not asked for. */
const chanceGoesWithShare: Check<SampleValues> = (values) => {
  if ((values.of === ANY_CHANCE) === (values.chance !== null)) return undefined;
  const missing = values.chance === null;
  return {
    setting: missing ? of : chance,
    message: (nameOf) => {
      const words = { chance: nameOf(chance), of: nameOf(of), id: ANY_CHANCE };
      return missing
        ? i18n._('{chance} is needed to measure the share of successes.', words)
        : i18n._('{chance} can only be used when {of} is {id}.', words);
    },
  };
};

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
  const boundary = values.atLeast ?? values.atMost;
  if (!boundary || (boundary.value >= 0 && boundary.value <= 1)) return undefined;
  if (offerOf(values).scale !== 'share') return undefined;
  const setting = values.atLeast === null ? atMost : atLeast;
  return {
    setting,
    message: (nameOf) =>
      i18n._('{setting} must be a share from 0 to 1, such as 0.55, 55% or 16/30, not {text}.', {
        setting: nameOf(setting),
        text: quote(boundary.plain),
      }),
  };
};

export const sampleChecks: readonly Check<SampleValues>[] = [
  removalFits,
  ...betChecks,
  ownBetExists,
  chanceGoesWithShare,
  countsMatchChances,
  oneBoundary,
  boundaryIsAShare,
];

export const samplesSchema: Schema<SampleValues> = schemaOf(sampleSettings, [
  ...sampleChecks,
  (values) => tooMuchWork(samplingOf(values), values.samples),
]);
