import { i18n } from '../text/i18n.ts';
import { count, decimal, percent, signed } from '../text/numbers.ts';
import { rangeText } from '../text/ranges.ts';
import { type Earnings, riskOf } from './earnings.ts';

/** Enough decimals to show two figures of a small gain: from 2 to 6. */
export function gainDecimals(gain: number): number {
  return gain === 0 ? 2 : Math.min(6, Math.max(2, 1 - Math.floor(Math.log10(Math.abs(gain)))));
}

export function gainText({ gainPer100 }: Earnings, decimals = gainDecimals(gainPer100)): string {
  return signed(gainPer100, decimals);
}

export function intervalText(
  { interval, gainPer100 }: Earnings,
  decimals = gainDecimals(gainPer100),
): string {
  if (!interval) return i18n._('too few shoes');
  return rangeText(interval, (gain) => decimal(gain, decimals));
}

function rough(value: number): number {
  return Math.ceil(Number(value.toPrecision(2)));
}

/** A usual pace for a casino's table. */
const COUPS_PER_HOUR = 70;

/** Why no risk can be given. The perfect counter's gain is an expected value, and so is never luck. */
function doubtInWords({ interval }: Earnings, perfect: boolean): string {
  if (perfect) return i18n._('This figure is rough: a few shoes gave nearly all of it.');
  return interval && interval.high < 0
    ? i18n._('This does not beat the bet. The longer it is played, the surer the loss.')
    : i18n._('That may be luck: these shoes are too few to tell a gain from a loss.');
}

/** What the earnings amount to: the result, and then a few sentences on its risk. */
export function earningsInWords(earnings: Earnings, perfect = false): string[] {
  const { frequency, gainPerBet, gainPer100, sdPer100 } = earnings;
  if (gainPerBet === null) return [i18n._('The moment to bet never came in these shoes.')];
  const values = {
    share: percent(frequency, gainDecimals(100 * frequency) - 1),
    perBet: percent(Math.abs(gainPerBet), gainDecimals(100 * gainPerBet) - 1),
    coups: gainPer100 > 0 ? rough(100 / gainPer100) : 0,
  };
  const result =
    gainPer100 > 0
      ? i18n._(
          'The counter bets on {share} of coups, and gains {perBet} of each stake on average. That is one unit for about every {coups, plural, one {# coup} other {# coups}} watched.',
          values,
        )
      : i18n._(
          'The counter bets on {share} of coups, and loses {perBet} of each stake on average.',
          values,
        );
  const risk = riskOf(earnings);
  if (!risk) return [result, doubtInWords(earnings, perfect)];
  return [
    result,
    i18n._('Luck moves the result of 100 coups by about {sd} units (one standard deviation).', {
      sd: decimal(sdPer100, gainDecimals(sdPer100) - 1),
    }),
    i18n._(
      'To be 95% sure of being ahead takes about {coups, plural, one {# coup} other {# coups}}, or {hours, plural, one {# hour} other {# hours}} at {pace} coups an hour.',
      {
        coups: rough(risk.coupsToBeAhead),
        hours: rough(risk.coupsToBeAhead / COUPS_PER_HOUR),
        pace: count(COUPS_PER_HOUR),
      },
    ),
    i18n._(
      'Starting with {units, plural, one {# unit} other {# units}}, one counter in 20 would still lose them all.',
      {
        units: rough(risk.bankroll),
      },
    ),
  ];
}

export function noEffectsInWords(): string {
  return i18n._(
    'Removing any one card changes this bet equally, so tags cannot follow it. A pair becomes likelier when the ranks left are uneven, which only the perfect counter sees.',
  );
}
