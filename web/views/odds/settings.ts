import { betsFor, USUAL_PAY } from '../../../src/rules/bets.ts';
import { OUTCOMES } from '../../../src/rules/coup.ts';
import { CUSTOM_BET_ID } from '../../../src/rules/custom-bet.ts';
import { choiceSetting, countSetting } from '../../../src/settings/kinds.ts';
import { linkTo } from '../../../src/settings/link.ts';
import { removalFits } from '../../../src/settings/removal.ts';
import { shoeNumberSetting } from '../../../src/settings/run.ts';
import { type Check, schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import type { Setting } from '../../../src/settings/setting.ts';
import { shoeChecks, shoeSettings, type ShoeValues } from '../../../src/settings/shoe.ts';
import { shareableSchema } from '../../../src/simulation/schemas.ts';

function betSetting(name: string, label: string, initial: string): Setting<string> {
  const labels = Object.fromEntries(betsFor(USUAL_PAY).map((bet) => [bet.id, bet.name]));
  labels[CUSTOM_BET_ID] = 'Your own bet';
  const help = 'Which bet to look at.';
  return {
    ...choiceSetting({ name, label, help, placeholder: 'BET', labels, initial }),
    quiet: true,
  };
}

/** Only counting deals shoes here, and it always deals to the cut card. */
const cutChecks = shoeChecks.map(
  (check): Check<Omit<ShoeValues, 'deal'>> =>
    (values) =>
      check({ ...values, deal: 'cut' }),
);

export const MOST_SHOES = 1e6;

const { burn, cut, oneMore } = shoeSettings;

export const explorerSchema = schemaOf(
  {
    ...shareableSchema.settings,
    bet: betSetting('bet', 'Bet', 'banker'),
    burn,
    cut,
    oneMore,
    shoe: shoeNumberSetting,
    follow: betSetting('follow', 'Bet to follow', 'dragon-7'),
    shoes: countSetting({
      name: 'shoes',
      label: 'Shoes to count',
      help: 'How many shoes the counter watches.',
      min: 1,
      max: MOST_SHOES,
      initial: 2000,
    }),
    counted: choiceSetting({
      name: 'counted',
      label: 'Bets to count',
      help: 'The main bets alone take about a quarter of the time.',
      placeholder: 'BETS',
      labels: { all: 'All bets', main: 'Main bets' },
      initial: 'all',
    }),
  },
  [removalFits, ...cutChecks],
);

export type ExplorerValues = ValuesOf<typeof explorerSchema>;

/** Fresh shoes, since the exact values are for a coup off the top. Three bets fit the chart. */
export function simulationLink(values: ExplorerValues, chosen: string): string {
  const own = values.customBet.length > 0 ? [CUSTOM_BET_ID] : [];
  const side = OUTCOMES.some((id) => id === chosen) && own.length === 0 ? [] : [chosen];
  const bets = [...new Set([...own, ...side, ...OUTCOMES])].slice(0, OUTCOMES.length);
  const game = linkTo<ValuesOf<typeof shareableSchema>>('simulate', shareableSchema, values);
  return `${game}&deal=fresh&coups=1B&pace=max&bets=${bets.join(',')}`;
}
