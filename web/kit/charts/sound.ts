// Plays a chart with chart2music: a higher note for a higher value, moving from left to right.
// The keys and the words stay the reader's own, so they are the same with and without sound, and in
// every language. chart2music listens to an element outside the page, which is sent its keys.

import { c2m } from 'chart2music';
import { clamp } from './layout.ts';
import type { Plot } from './plot.ts';
import { scaleOf } from './scales.ts';
import { amountOf, type Series } from './series.ts';

/** Three octaves in quarter tones, from a note that a laptop's speaker can play. */
const NOTES = Array.from({ length: 73 }, (_, step) => 220 * 2 ** (step / 24));
/** A longer series is sampled, so that it lasts a few seconds. */
const MOST_NOTES = 50;
/** A series with more notes than this is played faster. */
const MOST_SLOW_NOTES = 16;

/** chart2music's keys. */
const KEYS = {
  playOne: { key: ' ' },
  playToEnd: { key: 'End', shiftKey: true },
  faster: { key: 'q' },
  stop: { key: 'Control', ctrlKey: true },
} satisfies Record<string, KeyboardEventInit>;

/** From 0 to 1 for each item: how far up its axis it is, so that series can be compared by ear. */
export function pitchesOf(plots: readonly Plot[], series: Series): number[] {
  const amounts = series.items.map((item) => amountOf(series, item));
  if (series.kind === 'cells') {
    const strongest = Math.max(...amounts) || 1;
    return amounts.map((amount) => amount / strongest);
  }
  const { place, low, high } =
    series.along === 'x' ? scaleOf([plots[series.plot]], 'y') : scaleOf(plots, 'x');
  return amounts.map((amount) => clamp((place(amount) - low) / (high - low), 0, 1));
}

/** The indices of the items to play, evenly spread, with the first and the last. */
export function tuneOf({ items, kind }: Series): number[] {
  // A pile is heard by its top.
  const heard = [...items.keys()].filter(
    (index) => kind !== 'pile' || items[index].place !== items[index + 1]?.place,
  );
  if (heard.length <= MOST_NOTES || kind !== 'path') return heard;
  const stride = (heard.length - 1) / (MOST_NOTES - 1);
  return Array.from({ length: MOST_NOTES }, (_, note) => heard[Math.round(note * stride)]);
}

/**
 * chart2music's constructor gives up if the user agent names a phone or a tablet, since it expects
 * a keyboard, and it has no option to go on. Here a menu plays it, so the name is hidden for that
 * one synchronous call. Deleting the own property uncovers the browser's getter again.
 */
function asOnADesktop<T>(make: () => T): T {
  Object.defineProperty(navigator, 'userAgent', { value: '', configurable: true });
  try {
    return make();
  } finally {
    Reflect.deleteProperty(navigator, 'userAgent');
  }
}

/** Plays some items of a series, and tells `heard` of each. Returns a way to stop it. */
export function play(
  plots: readonly Plot[],
  series: Series,
  indices: readonly number[],
  heard?: (index: number) => void,
): () => void {
  const element = document.createElement('div');
  const press = (key: KeyboardEventInit): boolean =>
    element.dispatchEvent(new KeyboardEvent('keydown', key));
  const pitches = pitchesOf(plots, series);
  const player = asOnADesktop(
    () =>
      new c2m({
        type: 'line',
        element,
        data: indices.map((index) => ({ x: index, y: pitches[index] })),
        axes: { x: { minimum: -1, maximum: series.items.length }, y: { minimum: 0, maximum: 1 } },
        options: {
          hertzes: NOTES,
          enableSpeech: false,
          translationCallback: () => '',
          onFocusCallback: ({ point }) => heard?.(point.x),
        },
      }),
  );
  if (indices.length > MOST_SLOW_NOTES) press(KEYS.faster);
  press(indices.length > 1 ? KEYS.playToEnd : KEYS.playOne);
  return () => {
    press(KEYS.stop);
    player.cleanUp();
  };
}
