// The solved game and its strategies, in words. Workers do not import this.

import { STOOD } from '../rules/drawing.ts';
import { i18n } from '../text/i18n.ts';
import { percent } from '../text/numbers.ts';
import type { Situation } from './choices.ts';
import { type Exact, isMixed } from './exact.ts';
import type { BankerPlan, Plans } from './matchup.ts';
import type { Variant } from './payoffs.ts';
import type { Party } from './results.ts';
import { BANKER_PLANS, mixes } from './settings.ts';
import type { Departure } from './solution.ts';

export const PARTY_NAMES: Record<Party, string> = {
  player: i18n._('Player'),
  banker: i18n._('Banker, before commission'),
  bankerAfterCut: i18n._('Banker, after commission'),
  house: i18n._('The house'),
};

export function fractionText({ fraction }: Exact): string {
  return fraction.replace('-', '−');
}

/** The situation as it is spoken: "3 against a 9", "6 (1+5) when Player has stood". */
export function situationInWords({ total, pair, third }: Situation): string {
  const hand = pair ? `${total} (${pair.join('+')})` : total;
  return third === STOOD
    ? i18n._('{hand} when Player has stood', { hand })
    : i18n._('{hand} against {third, plural, =8 {an #} other {a #}}', { hand, third });
}

export function departureInWords({ draws, ...where }: Departure): string {
  const situation = situationInWords(where);
  if (isMixed(draws)) {
    const chance = { fraction: draws.fraction, percent: percent(draws.value) };
    return i18n._('Draws on {situation}, with chance {fraction} ({percent}).', {
      situation,
      ...chance,
    });
  }
  return draws.value === 1
    ? i18n._('Draws on {situation}.', { situation })
    : i18n._('Stands on {situation}.', { situation });
}

/** Such as "Player: Any mix (0.8). Banker: Best reply." */
export function plansInWords({ player, playerMix, banker, bankerMix }: Plans): string {
  const name = (plan: BankerPlan, mix: string): string =>
    mixes(plan) ? `${BANKER_PLANS[plan]} (${mix})` : BANKER_PLANS[plan];
  return i18n._('Player: {player}. Banker: {banker}.', {
    player: name(player, playerMix),
    banker: name(banker, bankerMix),
  });
}

/** Such as "6 decks, free rules, Banker seeing the total". */
export function variantInWords({ decks, sees, rules }: Variant): string {
  return i18n._(
    '{decks, plural, =0 {an infinite shoe} one {# deck} other {# decks}}, {rules, select, free {free rules} other {house rules}}, {sees, select, total {Banker seeing the total} other {Banker seeing the cards}}',
    { decks: decks === 'infinite' ? 0 : decks, rules, sees },
  );
}
