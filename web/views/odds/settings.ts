import { inCatalogue } from '../../../src/rules/bets.ts';
import { betChecks, betSetting } from '../../../src/settings/bets.ts';
import { tabSetting } from '../../../src/settings/kinds.ts';
import { linkTo } from '../../../src/settings/link.ts';
import { removalFits } from '../../../src/settings/removal.ts';
import { type Check, schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import type { Setting } from '../../../src/settings/setting.ts';
import { shoeChecks, shoeSettings, type ShoeValues } from '../../../src/settings/shoe.ts';
import { shareableSchema } from '../../../src/simulation/schemas.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { countingSettings } from './counting/settings.ts';
import { treeSettings } from './tree/settings.ts';

const tab = tabSetting({
  shoe: i18n._('The shoe'),
  edge: i18n._('Where an edge comes from'),
  tree: i18n._('Why Banker wins more often'),
  drawing: i18n._('The drawing table'),
  bets: i18n._('Your bets'),
  counting: i18n._('Counting'),
});

const bet = betSetting({
  name: 'bet',
  label: i18n._('Bet'),
  help: i18n._('The bet that is explained and charted.'),
  initial: 'banker',
});

const { burn, cut, oneMore } = shoeSettings;
const countingTab = { burn, cut, oneMore, ...countingSettings };

/** Only counting deals shoes here, and it always deals to the cut card. */
const cutChecks = shoeChecks.map(
  (check): Check<Omit<ShoeValues, 'deal'>> =>
    (values) =>
      check({ ...values, deal: 'cut' }),
);

export const oddsViewSchema = schemaOf(
  {
    // Always written, since a link without it has its tab chosen by `tabFor`.
    tab: { ...tab, quiet: false },
    ...shareableSchema.settings,
    bet: { ...bet, quiet: true },
    ...treeSettings,
    ...countingTab,
  },
  [removalFits, ...cutChecks, ...betChecks],
);

export type OddsValues = ValuesOf<typeof oddsViewSchema>;
export type Tab = OddsValues['tab'];

/** The tabs that a class without bets does not have. */
export const BETTING_TABS: readonly Tab[] = ['edge', 'bets', 'counting'];

/** A link that names no tab opens on the subject of what it has changed. */
export function tabFor(values: OddsValues): Tab {
  const changed = (...keys: (keyof OddsValues)[]): boolean =>
    keys.some((key) => {
      const setting: Setting<unknown> = oddsViewSchema.settings[key];
      return setting.format(values[key]) !== setting.format(setting.initial());
    });
  if (changed(...(Object.keys(countingTab) as (keyof OddsValues)[]))) return 'counting';
  if (changed('first', 'second', 'dealt')) return 'tree';
  if (changed('bet') && inCatalogue(values.bet)) return 'edge';
  if (changed('customBet', 'moreBets', 'pays', 'setName')) return 'bets';
  return changed('drawing') ? 'drawing' : 'shoe';
}

/** Fresh shoes, since the exact values are for a coup off the top. */
export function simulationLink(values: OddsValues, bet?: string): string {
  const bets = bet ? [...new Set([bet, ...values.bets])] : values.bets;
  const game = linkTo<ValuesOf<typeof shareableSchema>>('simulate', shareableSchema, {
    ...values,
    bets,
  });
  return `${game}&deal=fresh&coups=1B&pace=max`;
}
