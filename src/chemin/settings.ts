import Fraction from 'fraction.js';
import type { Game } from '../rules/game.ts';
import { choiceSetting, typedNumber } from '../settings/kinds.ts';
import { paySettings } from '../settings/pay.ts';
import { pick, type Settings } from '../settings/schema.ts';
import { Refusal, type Setting, withDefault } from '../settings/setting.ts';
import { USUAL_DEALING, gameOf, shoeSettings, type ShoeValues } from '../settings/shoe.ts';
import { i18n } from '../text/i18n.ts';
import { decimalMark } from '../text/numbers.ts';
import { readNumber } from '../text/typed-numbers.ts';
import { type Rules, USUAL_CUT, USUAL_DECKS } from './choices.ts';
import type { BankerPlan, Plans, PlayerPlan } from './matchup.ts';
import type { Variant } from './payoffs.ts';

export const rulesSetting: Setting<Rules> = choiceSetting({
  name: 'rules',
  label: i18n._('Rules'),
  help: i18n._(
    'Free rules let Banker always choose; house rules only on 3 against a 9 and 5 against a 4.',
  ),
  placeholder: 'RULES',
  labels: { free: i18n._('Free rules'), house: i18n._('House rules') },
  initial: 'free',
});

export const variantSettings: Settings<Variant> = {
  decks: withDefault(shoeSettings.decks, USUAL_DECKS),
  sees: choiceSetting({
    name: 'banker-sees',
    label: i18n._('Banker sees'),
    help: i18n._('Whether Banker goes by the total of the Banker hand, or by its two cards.'),
    placeholder: 'WHAT',
    labels: { total: i18n._('The total'), cards: i18n._('Both cards') },
    initial: 'total',
  }),
  rules: rulesSetting,
};

const MOST_CHANCE_DIGITS = 24;

/** Reads 9/11, 0.8, 0,8 or 80%, and writes it as a fraction or a decimal that loses nothing. */
function parseChance(text: string): string | Refusal {
  const number = readNumber(text, { marks: 'english', percent: true, fraction: true });
  if ('problem' in number) return new Refusal();
  const [top, bottom = number.form === 'percent' ? '100' : '1'] = number.plain
    .replace('%', '')
    .split('/');
  const chance = new Fraction(top).div(bottom);
  const written =
    number.form === 'fraction' ? chance.toFraction() : chance.toString(MOST_CHANCE_DIGITS);
  const fits = chance.d <= 10n ** BigInt(MOST_CHANCE_DIGITS) && chance.equals(written);
  return fits && chance.gte(0) && chance.lte(1) ? written : new Refusal();
}

function chanceSetting(basics: Pick<Setting<string>, 'name' | 'label' | 'help'>): Setting<string> {
  return {
    ...basics,
    accepts: i18n._('a chance from 0 to 1, such as 0.8, 80% or 9/11'),
    placeholder: 'CHANCE',
    initial: () => '0.5',
    parse: parseChance,
    format: String,
    display: (chance) => chance.replace('.', decimalMark()),
    fromField: typedNumber(MOST_CHANCE_DIGITS),
  };
}

const PLAYER_PLANS: Record<PlayerPlan, string> = {
  equilibrium: i18n._('Equilibrium'),
  'best-reply': i18n._('Best reply'),
  'punto-banco': i18n._('Punto banco table'),
  draw: i18n._('Always draw'),
  stand: i18n._('Always stand'),
  mix: i18n._('Any mix'),
};
export const BANKER_PLANS: Record<BankerPlan, string> = {
  ...PLAYER_PLANS,
  'mix-on-6': i18n._('The table, mixing on 6'),
};

/** The game that books solve. */
export const TEXTBOOK: Variant = { decks: 'infinite', sees: 'total', rules: 'free' };

export type MatchValues = Plans & Pick<ShoeValues, 'seed' | 'deal'> & { commission: number };

export const matchSettings: Settings<MatchValues> = {
  ...variantSettings,
  player: choiceSetting({
    name: 'player',
    label: i18n._('Player’s strategy'),
    help: i18n._('What Player does on 5.'),
    placeholder: 'STRATEGY',
    labels: PLAYER_PLANS,
    initial: 'equilibrium',
  }),
  playerMix: chanceSetting({
    name: 'player-mix',
    label: i18n._('Player’s chance of drawing'),
    help: i18n._('How often a mixing Player draws on 5.'),
  }),
  banker: choiceSetting({
    name: 'banker',
    label: i18n._('Banker’s strategy'),
    help: i18n._('What Banker does wherever there is a choice.'),
    placeholder: 'STRATEGY',
    labels: BANKER_PLANS,
    initial: 'equilibrium',
  }),
  bankerMix: chanceSetting({
    name: 'banker-mix',
    label: i18n._('Banker’s chance of drawing'),
    help: i18n._(
      'How often a mixing Banker draws: at every choice, or only on 6 when Player has stood.',
    ),
  }),
  commission: {
    ...paySettings.commission,
    help: i18n._('Percent that the house takes of whatever the bank wins.'),
  },
  deal: withDefault(shoeSettings.deal, 'fresh'),
  seed: shoeSettings.seed,
};

export function plansOf(values: Plans): Plans {
  const { player, playerMix, banker, bankerMix } = values;
  return { ...pick(variantSettings, values), player, playerMix, banker, bankerMix };
}

export function mixes(plan: BankerPlan): boolean {
  return plan === 'mix' || plan === 'mix-on-6';
}

export function shoeGame({ decks, deal }: Pick<ShoeValues, 'decks' | 'deal'>): Game {
  return gameOf({ ...USUAL_DEALING, decks, deal, burn: 'none', cut: USUAL_CUT });
}
