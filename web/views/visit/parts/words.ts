import { i18n } from '../../../../src/text/i18n.ts';
import { decimal, signed } from '../../../../src/text/numbers.ts';
import type { Fate } from '../../../../src/visit/hundred.ts';

export const FATE_NAMES: Record<Fate, string> = {
  ahead: i18n._('Ahead'),
  level: i18n._('No gain or loss'),
  behind: i18n._('Behind'),
  'ran-out': i18n._('Ran out'),
};

/** From so many points on, the decimals say nothing that matters. */
const WHOLE_FROM = 10;

function decimalsOf(points: number): number {
  if (Math.abs(points) >= WHOLE_FROM || Number.isInteger(points)) return 0;
  return Math.abs(points) < 0.01 ? 4 : 2;
}

export function roughPoints(points: number): string {
  return decimal(points, decimalsOf(points));
}

export function roughResult(points: number): string {
  return signed(points, decimalsOf(points));
}

export function costInWords(cost: number): string {
  const points = roughPoints(Math.abs(cost));
  return cost >= 0
    ? i18n._('On average it costs you <b>{points}</b>.', { points })
    : i18n._('On average you gain <b>{points}</b>.', { points });
}

export function simulatedInWords(visits: number): string {
  return i18n._(
    'These figures come from {n, number} simulated visits, so they can be a little off.',
    {
      n: visits,
    },
  );
}
