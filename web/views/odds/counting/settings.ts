import { tagSettings, USUAL_SHOES } from '../../../../src/counting/settings.ts';
import type { TagValues } from '../../../../src/counting/tags.ts';
import { betSetting } from '../../../../src/settings/bets.ts';
import { choiceSetting, countSetting } from '../../../../src/settings/kinds.ts';
import { shoeNumberSetting } from '../../../../src/settings/run.ts';
import type { Settings } from '../../../../src/settings/schema.ts';
import { i18n } from '../../../../src/text/i18n.ts';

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
  trigger: { ...tagSettings.trigger, quiet: true, display: (value) => String(value ?? '') },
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
