// A chart's data in words: the sentence for one item, and a description of the whole.

import { i18n } from '../../../src/text/i18n.ts';
import { figure, percent } from '../../../src/text/numbers.ts';
import { paragraph } from '../../../src/text/punctuation.ts';
import { fromTo } from '../../../src/text/ranges.ts';
import { clamp } from './layout.ts';
import { marksOf, type Plot } from './plot.ts';
import { type Scale, scaleOf } from './scales.ts';
import { amountOf, type Item, least, type Series } from './series.ts';

/** A value is written finely enough to tell apart so many steps of its axis. */
const STEPS_OF_AN_AXIS = 200;
const FIGURES_ON_A_LOG_AXIS = 3;
const MOST_DECIMALS = 6;
/** A value this near a named tick goes by its name, as two series side by side in a column do. */
const NEAR_A_TICK = 0.45;
const MOST_SERIES_DESCRIBED = 4;

interface Speaker {
  title?: string;
  /** Whether its values are names. */
  named: boolean;
  write(this: void, value: number): string;
}

function speakerOf({ axis, low, high }: Scale): Speaker {
  const { title, ticks, format } = axis;
  const write = (value: number): string => {
    const tick = ticks?.find((each) => Math.abs(each.value - value) < NEAR_A_TICK);
    if (tick) return tick.label;
    if (typeof format === 'function') return format(value);
    const step = axis.scale
      ? (Math.abs(value) || 1) / 10 ** (FIGURES_ON_A_LOG_AXIS - 1)
      : (high - low) / STEPS_OF_AN_AXIS;
    const decimals = -Math.floor(Math.log10(format === 'percent' ? 100 * step : step));
    const kept = clamp(decimals, 0, MOST_DECIMALS);
    return format === 'percent' ? percent(value, kept) : figure(Number(value.toFixed(kept)));
  };
  return { title, named: !!ticks?.length, write };
}

/** The axis that a series runs along, and the axis of its values. */
function speakersOf(plots: readonly Plot[], series: Series): { places: Speaker; values: Speaker } {
  const x = speakerOf(scaleOf(plots, 'x'));
  const y = speakerOf(scaleOf([plots[series.plot]], 'y'));
  return series.along === 'x' ? { places: x, values: y } : { places: y, values: x };
}

/** "Coups: 100." Any axis's title fits this, in any language. */
export function fact(quantity: string | undefined, value: string): string {
  return quantity
    ? i18n._('{quantity}: {value}.', { quantity, value })
    : i18n._('{name}.', { name: value });
}

/** The interval that is drawn through a dot. */
function intervalOf(
  plot: Plot,
  series: Series,
  { place, value }: Item,
): { low: number; high: number } | undefined {
  return marksOf(plot)
    .flatMap((mark) => (mark.mark === 'intervals' && mark.along !== series.along ? mark.items : []))
    .find(
      ({ at, low, high }) => at === place && low <= value && value <= high && high - low < Infinity,
    );
}

/** The mark's own sentence, or else one made from the axes. It says only what is drawn. */
export function readOutOf(plots: readonly Plot[], series: Series, item: Item): string {
  const { mark, index, place, value } = item;
  if (mark.readOut) return mark.readOut(index);
  const { places, values } = speakersOf(plots, series);
  const interval = intervalOf(plots[series.plot], series, item);
  const range = interval && fromTo(values.write(interval.low), values.write(interval.high));
  return paragraph(
    series.name && fact(undefined, series.name),
    fact(places.title, places.write(place)),
    // An interval's middle is no result.
    mark.mark !== 'intervals' && fact(values.title, values.write(value)),
    range && fact(i18n._('Interval'), range),
  );
}

function describeSeries(plots: readonly Plot[], series: Series): string {
  const { items, kind } = series;
  if (items.length === 1) return readOutOf(plots, series, items[0]);
  const { places, values } = speakersOf(plots, series);
  const name = series.name ?? values.title ?? i18n._('Series');
  const lowest = least(items, (item) => amountOf(series, item));
  const highest = least(items, (item) => -amountOf(series, item));
  // A histogram's axis may reach past its last result.
  const filled =
    kind === 'bars' && !places.named ? items.filter(({ value }) => value !== 0) : items;
  const first = filled.at(0) ?? items[0];
  const last = filled.at(-1) ?? items[0];
  const span = { name, from: places.write(first.place), to: places.write(last.place) };
  const range = { low: values.write(lowest.value), high: values.write(highest.value) };
  switch (kind) {
    case 'path':
      return i18n._(
        '{name}, from {from} to {to}: it starts at {start}, ends at {end}, and ranges from {low} to {high}.',
        { ...span, ...range, start: values.write(first.value), end: values.write(last.value) },
      );
    case 'bars':
      return i18n._('{name}: the bars run from {from} to {to}. The highest is {high}, at {peak}.', {
        ...span,
        high: range.high,
        peak: places.write(highest.place),
      });
    case 'pile':
      return i18n._('{name}: {n, plural, one {# dot} other {# dots}}, from {from} to {to}.', {
        ...span,
        n: items.length,
      });
    case 'blanks':
      return '';
    case 'cells':
      return paragraph(
        i18n._('This cell has the strongest shade.'),
        readOutOf(plots, series, highest),
      );
  }
}

/** Where the data starts, ends and ranges, for somebody who cannot see it. */
export function descriptionOf(plots: readonly Plot[], all: readonly Series[]): string {
  const more = all.length - MOST_SERIES_DESCRIBED;
  const [first] = all;
  const along =
    first?.kind === 'cells' ? undefined : first && speakersOf(plots, first).places.title;
  return paragraph(
    along && fact(i18n._('Along the axis'), along),
    ...all.slice(0, MOST_SERIES_DESCRIBED).map((series) => describeSeries(plots, series)),
    more > 0 &&
      i18n._('{more, plural, one {There is # more series.} other {There are # more series.}}', {
        more,
      }),
  );
}
