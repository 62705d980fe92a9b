import { betChecks, betSetting, betSettings, missingBet } from '../../../src/settings/bets.ts';
import { countSetting, decimalSetting } from '../../../src/settings/kinds.ts';
import { type Check, pick, schemaOf, type ValuesOf } from '../../../src/settings/schema.ts';
import { gameOf, shoeSettings, USUAL_DEALING } from '../../../src/settings/shoe.ts';
import type { Contest } from '../../../src/systems/contest.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { figure } from '../../../src/text/numbers.ts';

const bet = betSetting({
  name: 'bet',
  label: i18n._('Your bet'),
  help: i18n._('What you bet on, on every coup.'),
  initial: 'banker',
});

const stake = decimalSetting({
  name: 'stake',
  label: i18n._('Stake on each coup'),
  help: i18n._('The points that you stake each time.'),
  min: 0.01,
  max: 1e6,
  initial: 25,
});

const coups = countSetting({
  name: 'coups',
  label: i18n._('Coups you play'),
  help: i18n._('How long you stay, unless you run out first.'),
  min: 1,
  max: 100_000,
  initial: 300,
});

const pocket = decimalSetting({
  name: 'pocket',
  label: i18n._('In your pocket'),
  help: i18n._('The points that you bring. With less than one stake left, you have run out.'),
  min: 0.01,
  max: 1e8,
  initial: 1000,
});

const stakeFitsPocket: Check<{ stake: number; pocket: number }> = (values) => {
  if (values.stake <= values.pocket) return undefined;
  return {
    setting: stake,
    message: (nameOf) =>
      i18n._('{stake} must not be above {pocket}, but {points} is above {most}.', {
        stake: nameOf(stake),
        pocket: nameOf(pocket),
        points: figure(values.stake),
        most: figure(values.pocket),
      }),
  };
};

export const visitSchema = schemaOf(
  { bet, stake, coups, pocket, decks: shoeSettings.decks, ...betSettings },
  [stakeFitsPocket, ...betChecks, (values) => missingBet(bet, values.bet, values)],
);

export type VisitValues = ValuesOf<typeof visitSchema>;

/** Visits that have to be simulated come out the same for everybody. */
const SEED = 'visit';

/** A visit is one system: the same stake on the same bet, on independent coups. */
export function contestOfVisit(values: VisitValues): Contest {
  return {
    game: gameOf({ ...USUAL_DEALING, decks: values.decks, deal: 'fresh' }),
    seed: SEED,
    pay: pick(betSettings, values),
    systems: [{ side: values.bet, staking: 'flat' }],
    limits: { unit: values.stake, bankroll: values.pocket },
    coups: values.coups,
  };
}
