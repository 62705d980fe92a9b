import Fraction from 'fraction.js';
import type { Game } from '../rules/game.ts';
import { choiceSetting } from '../settings/kinds.ts';
import { paySettings } from '../settings/pay.ts';
import type { Settings } from '../settings/schema.ts';
import { Refusal, type Setting, withDefault } from '../settings/setting.ts';
import { gameOf, shoeSettings, type ShoeValues } from '../settings/shoe.ts';
import { counted } from '../text/numbers.ts';
import { type Rules, USUAL_CUT, USUAL_DECKS } from './choices.ts';
import type { BankerPlan, Plans, PlayerPlan } from './matchup.ts';
import type { Variant } from './payoffs.ts';

export const rulesSetting: Setting<Rules> = choiceSetting({
  name: 'rules',
  label: 'Rules',
  help: 'Free rules let Banker always choose; house rules only on 3 against a 9 and 5 against a 4.',
  placeholder: 'RULES',
  labels: { free: 'Free', house: 'House' },
  initial: 'free',
});

export const variantSettings: Settings<Variant> = {
  decks: withDefault(shoeSettings.decks, USUAL_DECKS),
  sees: choiceSetting({
    name: 'banker-sees',
    label: 'Banker sees',
    help: 'Whether Banker goes by the total of the Banker hand, or by its two cards.',
    placeholder: 'WHAT',
    labels: { total: 'Total', cards: 'Cards' },
    initial: 'total',
  }),
  rules: rulesSetting,
};

/** Reads 9/11, 0.8, 0,8 or 80%, and writes it as a fraction or a decimal that loses nothing. */
function parseChance(text: string): string | Refusal {
  const plain = text
    .normalize('NFKC')
    .replace(/\s*([/%])\s*/g, '$1')
    .trim();
  const decimal = /^(?=.?\d)(\d{0,3})(?:[.,](\d{1,24}))?(%?)$/.exec(plain);
  let chance: Fraction | undefined;
  if (/^\d{1,24}\/[1-9]\d{0,23}$/.test(plain)) chance = new Fraction(plain);
  else if (decimal) {
    const [, whole, digits = '', percent] = decimal;
    const places = digits.length + (percent ? 2 : 0);
    if (places <= 24) chance = new Fraction(BigInt(whole + digits), 10n ** BigInt(places));
  }
  if (!chance || chance.gt(1)) return new Refusal();
  return decimal ? chance.toString(24) : chance.toFraction();
}

function chanceSetting(basics: Pick<Setting<string>, 'name' | 'label' | 'help'>): Setting<string> {
  return {
    ...basics,
    accepts: 'a chance from 0 to 1, such as 0.8, 80% or 9/11',
    placeholder: 'CHANCE',
    initial: () => '0.5',
    parse: parseChance,
    format: String,
  };
}

const PLAYER_PLANS: Record<PlayerPlan, string> = {
  equilibrium: 'Equilibrium',
  'best-reply': 'Best reply',
  'punto-banco': 'Punto banco table',
  draw: 'Always draw',
  stand: 'Always stand',
  mix: 'Any mix',
};
const BANKER_PLANS: Record<BankerPlan, string> = {
  ...PLAYER_PLANS,
  'mix-on-6': 'The table, mixing on 6',
};

export type MatchValues = Plans & Pick<ShoeValues, 'seed' | 'deal'> & { commission: number };

export const matchSettings: Settings<MatchValues> = {
  ...variantSettings,
  player: choiceSetting({
    name: 'player',
    label: 'Player’s strategy',
    help: 'What Player does on 5.',
    placeholder: 'STRATEGY',
    labels: PLAYER_PLANS,
    initial: 'equilibrium',
  }),
  playerMix: chanceSetting({
    name: 'player-mix',
    label: 'Player’s chance of drawing',
    help: 'How often a mixing Player draws on 5.',
  }),
  banker: choiceSetting({
    name: 'banker',
    label: 'Banker’s strategy',
    help: 'What Banker does wherever there is a choice.',
    placeholder: 'STRATEGY',
    labels: BANKER_PLANS,
    initial: 'equilibrium',
  }),
  bankerMix: chanceSetting({
    name: 'banker-mix',
    label: 'Banker’s chance of drawing',
    help: 'How often a mixing Banker draws: at every choice, or only on 6 when Player has stood.',
  }),
  commission: {
    ...paySettings.commission,
    label: 'House cut (%)',
    help: 'Percent that the house takes of whatever the bank wins.',
  },
  deal: withDefault(shoeSettings.deal, 'fresh'),
  seed: shoeSettings.seed,
};

export function mixes(plan: BankerPlan): boolean {
  return plan === 'mix' || plan === 'mix-on-6';
}

export function shoeGame({ decks, deal }: Pick<ShoeValues, 'decks' | 'deal'>): Game {
  return gameOf({ decks, deal, burn: 'none', cut: USUAL_CUT, oneMore: false });
}

/** Such as "Player: any mix, 0.8; Banker: best reply". */
export function plansInWords({ player, playerMix, banker, bankerMix }: Plans): string {
  const side = (plan: BankerPlan, mix: string): string =>
    BANKER_PLANS[plan].toLowerCase() + (mixes(plan) ? `, ${mix}` : '');
  return `Player: ${side(player, playerMix)}; Banker: ${side(banker, bankerMix)}`;
}

/** Such as "6 decks, free rules, Banker seeing the total". */
export function variantInWords({ decks, sees, rules }: Variant): string {
  const shoe = decks === 'infinite' ? 'an infinite shoe' : counted(decks, 'deck');
  return `${shoe}, ${rules} rules, Banker seeing the ${sees}`;
}
