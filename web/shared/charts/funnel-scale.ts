// A billion coups narrow a band thirty-thousandfold, so no one straight scale can show it all.
// Each of these puts a series' values at heights from 0 to 1.

import { choiceSetting } from '../../../src/settings/kinds.ts';
import type { Setting } from '../../../src/settings/setting.ts';
import { bandOf } from '../../../src/stats/band.ts';
import type { Distribution } from '../../../src/stats/distribution.ts';
import { type Interval, Z95 } from '../../../src/stats/normal.ts';
import { signed } from '../../../src/text/numbers.ts';
import { percentTicks, type Tick } from './drawing.ts';

export type ScaleName = 'magnified' | 'close-up' | 'plain';

export const scaleSetting: Setting<ScaleName> = {
  ...choiceSetting({
    name: 'scale',
    label: 'Scale',
    help: 'How the charts spread out their values.',
    placeholder: 'SCALE',
    labels: { magnified: 'Magnified', 'close-up': 'Close-up', plain: 'Plain' },
    initial: 'magnified',
  }),
  quiet: true,
};

export const SCALE_NOTES: Record<ScaleName, string> = {
  magnified: 'Each strip is magnified near its exact line, so that a billion coups still show.',
  'close-up': 'An even scale that follows the latest coups, and zooms in as they settle.',
  plain: 'One even scale for every line. After some thousands of coups they look flat.',
};

export interface FunnelScale {
  /** The range of coups shown. */
  first: number;
  last: number;
  /** Whether each series has a strip of its own, the first at the top. */
  strips: boolean;
  heightOf(series: number, value: number): number;
  /** `lines` is how many labels would fit on the whole axis. */
  ticks(lines: number): Tick[];
}

/** One strip: positions from −1 to 1, with 0 in the middle. */
interface Strip {
  position(value: number): number;
  ticks(lines: number): Tick[];
}

/** The part of its share of the height that a strip fills. */
const STRIP_FILL = 0.9;

export function inStrips(strips: readonly Strip[], first: number, last: number): FunnelScale {
  const heightOf = (series: number, value: number): number => {
    const position = Math.max(-1, Math.min(1, strips[series].position(value)));
    return 1 - (series + 0.5 - (STRIP_FILL * position) / 2) / strips.length;
  };
  const ticks = (lines: number): Tick[] =>
    strips.flatMap((strip, series) =>
      strip
        .ticks((STRIP_FILL * lines) / strips.length)
        .map(({ value, label }) => ({ value: heightOf(series, value), label })),
    );
  return { first, last, strips: true, heightOf, ticks };
}

function halfBand({ sd }: Distribution, coups: number): number {
  // A result that cannot vary still needs a strip to sit in.
  return (Z95 * (sd || 1)) / Math.sqrt(coups);
}

/** Even close to the exact value, as far as the last band reaches, and logarithmic beyond. */
function magnifiedStrip(exact: Distribution, last: number): Strip {
  const even = halfBand(exact, last) / 2;
  const reach = Math.max(...exact.values.map((value) => Math.abs(value - exact.mean)), even);
  const position = (value: number): number =>
    Math.asinh((value - exact.mean) / even) / Math.asinh(reach / even);
  const ticks = (lines: number): Tick[] => {
    const all = [{ value: exact.mean, label: 'exact' }];
    for (let power = -5, below = 0; power <= 4; power++) {
      const gap = 10 ** power / 100;
      const at = position(exact.mean + gap);
      if (at > 0.95 || at - below < 2 / lines) continue;
      below = at;
      for (const sign of [1, -1]) {
        const label = signed(sign * 10 ** power, Math.max(0, -power));
        all.push({ value: exact.mean + sign * gap, label });
      }
    }
    return all;
  };
  return { position, ticks };
}

/** A close-up shows the last hundredfold of the coups. */
const CLOSE_UP_SPAN = 100;

/** The first and last coups of a close-up. */
export function closeUpWindow(dealt: number): [number, number] {
  const end = Math.max(CLOSE_UP_SPAN, dealt);
  return [end / CLOSE_UP_SPAN, end];
}

export function evenStrip(middle: number, reach: number): Strip {
  return {
    position: (value) => (value - middle) / reach,
    ticks: (lines) => percentTicks(middle - 0.9 * reach, middle + 0.9 * reach, 0.7 * lines),
  };
}

function closeUpStrip(exact: Distribution, first: number, latest: number | undefined): Strip {
  const gap = Math.abs((latest ?? exact.mean) - exact.mean);
  return evenStrip(exact.mean, Math.max(halfBand(exact, first), 1.2 * gap));
}

/** The plain scale has room for the bands from this many coups on. */
export const PLAIN_FROM_COUPS = 10;

function plainScale(exacts: readonly Distribution[], last: number): FunnelScale {
  const bands = exacts.map((exact) => bandOf(exact, last < 1000 ? 1 : PLAIN_FROM_COUPS));
  const low = Math.min(...bands.map((band) => band.low)) - 0.02;
  const high = Math.max(...bands.map((band) => band.high)) + 0.02;
  return evenScale({ low, high }, last);
}

/** One even scale that every series shares. */
export function evenScale({ low, high }: Interval, last: number): FunnelScale {
  const heightOf = (_: number, value: number): number => (value - low) / (high - low);
  const ticks = (lines: number): Tick[] =>
    percentTicks(low, high, lines / 2).map(({ value, label }) => ({
      value: heightOf(0, value),
      label,
    }));
  return { first: 1, last, strips: false, heightOf, ticks };
}

/** `series` gives each one's exact distribution and latest value; `dealt` is the coups so far. */
export function funnelScale(
  name: ScaleName,
  series: readonly { exact: Distribution; latest?: number }[],
  last: number,
  dealt: number,
): FunnelScale {
  const exacts = series.map(({ exact }) => exact);
  if (name === 'plain') return plainScale(exacts, last);
  if (name === 'magnified') {
    return inStrips(
      exacts.map((exact) => magnifiedStrip(exact, last)),
      1,
      last,
    );
  }
  const [first, end] = closeUpWindow(dealt);
  return inStrips(
    series.map(({ exact, latest }) => closeUpStrip(exact, first, latest)),
    first,
    end,
  );
}
