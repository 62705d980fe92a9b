import { betSetting, missingBet } from '../settings/bets.ts';
import { countSetting, parseDecimal, typedNumber } from '../settings/kinds.ts';
import { type Check, schemaOf, type Settings, type ValuesOf } from '../settings/schema.ts';
import { optional, Refusal, type Setting } from '../settings/setting.ts';
import type { ShoeValues } from '../settings/shoe.ts';
import { variantChecks, variantSettings } from '../settings/variant.ts';
import { gameSettings } from '../simulation/schemas.ts';
import { i18n } from '../text/i18n.ts';
import { count } from '../text/numbers.ts';
import { quote } from '../text/quote.ts';
import { LARGEST_TAG, LARGEST_TRIGGER, type Tags, type TagValues, WRITTEN } from './tags.ts';

/** A published table is often pasted with its typographic minus or dash. */
function plainSigns(text: string): string {
  return text.normalize('NFKC').replace(/[−–]/g, '-').trim();
}

export function parseTags(text: string): Tags | Refusal {
  const parts = text.trim() ? plainSigns(text).split(/\s*[,;/]\s*|\s+/) : [];
  const bad = parts.findIndex(
    (part) => !/^[+-]?\d+$/.test(part) || Math.abs(Number(part)) > LARGEST_TAG,
  );
  if (bad >= 0) {
    return new Refusal(
      i18n._('tag {place} is {tag}', { place: count(bad + 1), tag: quote(parts[bad]) }),
    );
  }
  if (parts.length !== WRITTEN.length) {
    return new Refusal(
      i18n._('that is {n, plural, one {# tag} other {# tags}}', { n: parts.length }),
    );
  }
  return WRITTEN.map((_, value) => Number(parts[WRITTEN.indexOf(value)]) + 0);
}

export function formatTags(tags: Tags): string {
  return WRITTEN.map((value) => tags[value]).join(',');
}

/** Typed tags, or one of some words. */
function tagsOr<Word extends string>(
  words: readonly Word[],
  accepts: string,
): Setting<Tags | Word> {
  return {
    name: 'tags',
    label: i18n._('Tags for A, 2 … 9 and tens'),
    help: i18n._(
      'What each card adds to the running count. “effects” rounds the effects of removal.',
    ),
    accepts,
    placeholder: 'LIST',
    initial: () => words[0],
    parse: (text) => words.find((word) => word === text.trim().toLowerCase()) ?? parseTags(text),
    format: (tags) => (typeof tags === 'string' ? tags : formatTags(tags)),
  };
}

const TAG_LIST = { n: WRITTEN.length, most: LARGEST_TAG };

const trigger: Setting<number> = {
  name: 'trigger',
  label: i18n._('Trigger (true count)'),
  help: i18n._(
    'One unit is staked when the true count reaches this. “auto” is where the effects of removal say that the edge turns.',
  ),
  accepts: i18n._('a number from −{most} to {most} with at most two decimals', {
    most: LARGEST_TRIGGER,
  }),
  placeholder: 'N',
  initial: () => 0,
  parse: (text) => {
    const value = parseDecimal(text, 2);
    return value !== undefined && Math.abs(value) <= LARGEST_TRIGGER ? value : new Refusal();
  },
  format: String,
  fromField: typedNumber(2),
};

export const tagSettings: Settings<TagValues> = {
  tags: tagsOr(
    ['effects'],
    i18n._('{n} whole numbers from −{most} to {most}, or effects', TAG_LIST),
  ),
  largestTag: countSetting({
    name: 'largest-tag',
    label: i18n._('Largest rounded tag'),
    help: i18n._(
      'Larger tags follow the effects of removal more closely, and are harder to add up.',
    ),
    min: 1,
    max: LARGEST_TAG,
    initial: 2,
  }),
  trigger: optional(trigger, 'auto'),
};

const bet = betSetting({
  name: 'bet',
  label: 'Bet',
  help: 'The bet to make.',
  initial: 'dragon-7',
});

/** The perfect counter takes some hundreds of times as long over a shoe. */
export const USUAL_SHOES = { tags: 1e6, perfect: 1e4 };

const shoes: Setting<number | null> = {
  ...optional(
    countSetting({
      name: 'shoes',
      label: 'Shoes',
      help: 'How many shoes to watch.',
      min: 1,
      max: 1e10,
      initial: 1,
    }),
    'auto',
  ),
  initialText: '1M, or 10k for the perfect counter',
};

const dealtToTheCutCard: Check<ShoeValues> = ({ decks, deal }) => {
  if (deal === 'cut' && decks !== 'infinite') return undefined;
  const setting = gameSettings[decks === 'infinite' ? 'decks' : 'deal'];
  const word = decks === 'infinite' ? decks : deal;
  return {
    setting,
    message: (nameOf) =>
      `${nameOf(setting)} cannot be "${word}": every coup would start from a full shoe, with nothing to count.`,
  };
};

/** For the command and the library. */
export const countSchema = schemaOf(
  {
    bet,
    ...tagSettings,
    tags: tagsOr<'effects' | 'perfect'>(
      ['effects', 'perfect'],
      `${WRITTEN.length} whole numbers from -${LARGEST_TAG} to ${LARGEST_TAG} for A, 2 … 9 and tens; effects; or perfect, which needs no trigger`,
    ),
    shoes,
    ...gameSettings,
    ...variantSettings,
  },
  [dealtToTheCutCard, ...variantChecks, (values) => missingBet(bet, values.bet, values)],
);

export type CountValues = ValuesOf<typeof countSchema>;
