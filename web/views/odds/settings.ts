import { tagSettings, USUAL_SHOES } from '../../../src/counting/settings.ts';
import type { TagValues } from '../../../src/counting/tags.ts';
import type { EventId } from '../../../src/samples/events.ts';
import { EVENT_NAMES } from '../../../src/samples/wording.ts';
import { betChecks, betSetting } from '../../../src/settings/bets.ts';
import { choiceSetting, countSetting, tabSetting } from '../../../src/settings/kinds.ts';
import { removalFits } from '../../../src/settings/removal.ts';
import { shoeNumberSetting } from '../../../src/settings/run.ts';
import {
  type Check,
  schemaOf,
  type Settings,
  type ValuesOf,
} from '../../../src/settings/schema.ts';
import type { Setting } from '../../../src/settings/setting.ts';
import { cutLeavesOneMore, dealingSettings, type ShoeValues } from '../../../src/settings/shoe.ts';
import { gameLink, shareableSchema } from '../../../src/simulation/schemas.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { decimalMark } from '../../../src/text/numbers.ts';

export interface TreeValues {
  first: EventId;
  second: EventId;
  dealt: number;
}

export const MOST_DEALT = 1e8;

const labels = Object.fromEntries(
  Object.entries(EVENT_NAMES).map(([id, [name]]) => [id, name]),
) as Record<EventId, string>;

function eventSetting(name: string, label: string, initial: EventId): Setting<EventId> {
  const help = i18n._('An event of the two-way table.');
  const setting = choiceSetting({ name, label, help, placeholder: 'EVENT', labels, initial });
  return { ...setting, quiet: true, incidental: true };
}

const treeSettings: Settings<TreeValues> = {
  first: eventSetting('first', i18n._('First event'), 'natural'),
  second: eventSetting('second', i18n._('Second event'), 'tie'),
  dealt: {
    ...countSetting({
      name: 'dealt',
      label: i18n._('Coups to deal'),
      help: i18n._('How many coups are sent down the tree.'),
      min: 0,
      max: MOST_DEALT,
      initial: 0,
    }),
    quiet: true,
  },
};

export interface CountingValues extends TagValues {
  follow: string;
  tagShoes: number;
  shoes: number;
  counted: 'all' | 'main';
  shoe: number;
}

/** Up to the usual number a count starts by itself. A longer one waits to be asked for. */
export const SHOES = {
  tagShoes: { initial: USUAL_SHOES.tags, max: 1e9 },
  shoes: { initial: 2000, max: 1e6 },
};

export const countingSettings: Settings<CountingValues> = {
  follow: {
    ...betSetting({
      name: 'follow',
      label: i18n._('Bet'),
      help: i18n._('The bet that the counter makes.'),
      initial: 'dragon-7',
    }),
    quiet: true,
  },
  tags: { ...tagSettings.tags, quiet: true },
  largestTag: { ...tagSettings.largestTag, quiet: true },
  trigger: {
    ...tagSettings.trigger,
    quiet: true,
    display: (value) => String(value ?? '').replace('.', decimalMark()),
  },
  tagShoes: {
    ...countSetting({
      name: 'tag-shoes',
      label: i18n._('Shoes for the count with tags'),
      help: i18n._(
        'A count with tags really settles its bets, so it needs many shoes to even out their luck.',
      ),
      min: 1,
      ...SHOES.tagShoes,
    }),
    quiet: true,
  },
  shoes: countSetting({
    name: 'shoes',
    label: i18n._('Shoes for the perfect counter'),
    help: i18n._(
      'The perfect counter is credited with each bet’s expected value, so fewer shoes are enough.',
    ),
    min: 1,
    ...SHOES.shoes,
  }),
  counted: choiceSetting({
    name: 'counted',
    label: i18n._('Bets to count'),
    help: i18n._('The main bets alone are quicker.'),
    placeholder: 'BETS',
    labels: { all: i18n._('All bets'), main: i18n._('Main bets') },
    initial: 'all',
  }),
  shoe: shoeNumberSetting,
};

const tab = tabSetting({
  shoe: i18n._('The odds'),
  edge: i18n._('Inside a bet'),
  tree: i18n._('Why Banker wins more often'),
  drawing: i18n._('Drawing rules'),
  bets: i18n._('Your bets'),
  counting: i18n._('Counting'),
});

const bet = betSetting({
  name: 'bet',
  label: i18n._('Bet'),
  help: i18n._('The bet that is explained and charted.'),
  initial: 'banker',
});

const countingTab = { ...dealingSettings, ...countingSettings };

/**
 * Only counting deals shoes here, and it always deals to the cut card. It says for itself when the
 * shoe is too short for that, so that its cut card limits no other tab.
 */
const cutFits: Check<Omit<ShoeValues, 'deal'>> = (values) =>
  cutLeavesOneMore({ ...values, deal: 'cut' });

export const oddsViewSchema = schemaOf(
  {
    tab,
    ...shareableSchema.settings,
    bet: { ...bet, quiet: true },
    ...treeSettings,
    ...countingTab,
  },
  [removalFits, cutFits, ...betChecks],
);

export type OddsValues = ValuesOf<typeof oddsViewSchema>;

/** Fresh shoes, since the exact values are for a coup off the top. */
export function simulationLink(values: OddsValues, bet?: string): string {
  const bets = bet ? [...new Set([bet, ...values.bets])] : values.bets;
  return `${gameLink('simulate', { ...values, bets })}&deal=fresh&coups=1B&pace=max`;
}
