import { i18n } from '../../text/i18n.ts';
import { amountInWords, amountOf, amountsAgree, nudgeAmount, readAmount } from '../amount.ts';
import type { Rules } from '../question.ts';

/** A code keeps fewer decimals than this. */
const DECIMALS = 8n;
const MOST_DECIMALS = Number(DECIMALS) - 1;

/** A code has no room for a number's form, so `3/28` goes as 0.1071429, and `10.7%` as 0.107. */
function asDecimal(answer: string): string {
  const amount = amountOf(answer);
  if (!amount) return '';
  if (amount.form === 'fraction') return String(Number(amount.value.toFixed(MOST_DECIMALS)));
  const decimals = amount.decimals + (amount.form === 'percent' ? 2 : 0);
  return amount.value.toFixed(Math.min(MOST_DECIMALS, decimals));
}

const valueOf = (answer: string): number => amountOf(answer)?.value ?? NaN;

export const number: Rules<'number'> = {
  read: readAmount,
  inWords: amountInWords,
  locks: true,
  agrees: amountsAgree,
  nudge: (_, answer, key) => nudgeAmount(answer, key),
  // The digits, then a bit for the sign, and then how many of the digits are decimals.
  code: {
    pack(_, answer) {
      const [, minus, whole, decimals = ''] =
        /^(-?)(\d+)(?:\.(\d+))?$/.exec(asDecimal(answer)) ?? [];
      if (!whole) return undefined;
      const signed = 2n * BigInt(whole + decimals) + BigInt(minus.length);
      return signed * DECIMALS + BigInt(decimals.length);
    },
    unpack({ min, max }, packed) {
      const signed = packed / DECIMALS;
      const decimals = Number(packed % DECIMALS);
      const value = Number(`${signed % 2n ? '-' : ''}${signed / 2n}e-${decimals}`);
      return value >= min && value <= max ? value.toFixed(decimals) : undefined;
    },
  },
  cell: (_, answer) => valueOf(answer),
  spread: ({ unit }) => ({
    as: 'numbers',
    quantity: unit ? i18n._('Answer ({unit})', { unit }) : i18n._('Answer'),
    valueOf,
  }),
};
