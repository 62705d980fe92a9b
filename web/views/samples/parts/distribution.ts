import { html, nothing, type TemplateResult } from 'lit';
import type { Exact } from '../../../../src/samples/exact.ts';
import type { TailReading } from '../../../../src/samples/reading.ts';
import { isChanged } from '../../../../src/samples/report.ts';
import { outcomeOfShare } from '../../../../src/samples/settings.ts';
import { grainOf } from '../../../../src/samples/statistic.ts';
import {
  axisText,
  chanceText,
  momentText,
  statisticName,
} from '../../../../src/samples/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import type { ChartSpec } from '../../../kit/charts/plot.ts';
import { colourOf } from '../../../kit/colours.ts';
import { checkBox } from '../../../kit/controls.ts';
import { field, segments } from '../../../kit/fields.ts';
import { type KeyFigure, keyFigures } from '../../../kit/key-figures.ts';
import { notices } from '../../../kit/notices.ts';
import { rich } from '../../../kit/rich.ts';
import type { Heap } from '../draw-model.ts';
import type { SamplesModel, TailMode } from '../model.ts';
import { MOST_DOTS, samplingChart, type SamplingRow } from './sampling-chart.ts';

const TAIL_MODES = [
  { text: 'none', label: i18n._('No tail') },
  { text: 'most', label: i18n._('At most') },
  { text: 'least', label: i18n._('At least') },
  { text: 'two', label: i18n._('Two tails') },
];

function sizeName(n: number): string {
  return i18n._('Samples of {n, plural, one {# coup} other {# coups}}', { n });
}

function rowsOf(model: SamplesModel): SamplingRow[] {
  const { draw, theory, values, tailMode, settings } = model;
  const [heap, ...kept] = draw.heaps;
  const rowOf = ({ statistic, size, samples }: Heap, known?: Exact): SamplingRow => ({
    name: sizeName(size),
    colour: 'slate',
    samples,
    exact: values.exact ? known?.chances : undefined,
    normal: values.normal ? known : undefined,
    ...grainOf(statistic, size),
  });
  const main: SamplingRow = {
    ...rowOf(heap, theory?.exact),
    colour: colourOf(outcomeOfShare(values.of) ?? values.of),
    picked: model.sample?.number,
    // While a tail is shaded, a press moves its boundary.
    pick: tailMode === 'none' ? (open) => settings.set({ open }) : undefined,
  };
  const standard = theory?.standard?.chances && {
    ...rowOf(heap, theory.standard),
    name: i18n._('If the shoe were not changed'),
    samples: undefined,
    exact: theory.standard.chances,
  };
  return [
    main,
    ...kept.map((each) => rowOf(each, theory?.compared)),
    ...(standard ? [standard] : []),
  ];
}

function dotsInWords(drawn: number): string {
  return drawn > MOST_DOTS
    ? i18n._('Each bar is a pile of samples. Choose a bar to open one of them.')
    : i18n._('Each dot is one sample. Choose a dot to open it.');
}

function chartOf(model: SamplesModel, tail: TailReading | null): ChartSpec {
  const { draw, values, tailMode } = model;
  const rows = rowsOf(model);
  const spec = samplingChart({
    id: 'distribution',
    title:
      draw.heaps.length > 1
        ? i18n._('How does the size change the shape?')
        : i18n._('Where do the samples land?'),
    subtitle: tailMode === 'none' ? dotsInWords(draw.count) : undefined,
    quantity: statisticName(values),
    format: (value) => axisText(draw.heap.statistic, value),
    range: model.range,
    rows,
    height: 14 + 8 * rows.length,
    tails: tail ?? undefined,
  });
  if (tailMode === 'none') return spec;
  const hint = i18n._('Drag on the chart to move the boundary.');
  return { ...spec, hint, drag: ({ x }) => model.shade(tailMode, x) };
}

function tailName({ statistic }: Heap, { atLeast, atMost }: TailReading): string {
  const [low, high] = [atMost, atLeast].map((end) =>
    end === undefined ? '' : axisText(statistic, end),
  );
  if (low && high) return i18n._('At most {low}, or at least {high}', { low, high });
  return low ? i18n._('At most {low}', { low }) : i18n._('At least {high}', { high });
}

/** An exact value of null could not be worked out, and one that is absent is not to be shown. */
function figureOf(
  term: KeyFigure['term'],
  text: (value: number) => string,
  observed?: number,
  exact?: number | null,
): KeyFigure {
  const value = observed === undefined ? '–' : text(observed);
  if (exact === null) return { term, value, note: i18n._('Too large to work out exactly') };
  if (exact === undefined) return { term, value };
  return { term, value, note: i18n._('exact {value}', { value: text(exact) }) };
}

function figures(model: SamplesModel, tail: TailReading | null): KeyFigure[] {
  const { draw, theory, normalTail } = model;
  const heap = draw.heap;
  const kept = draw.heaps.at(1);
  const { mean, sd } = model.momentsOf(heap) ?? {};
  const moment = (value: number): string => momentText(heap.statistic, heap.size, value);
  const spread = rich(
    i18n._('<dfn-standard-deviation>Standard deviation</dfn-standard-deviation>'),
  );
  return [
    figureOf(i18n._('Mean of the samples'), moment, mean, theory?.exact.mean),
    figureOf(spread, moment, sd, theory?.exact.sd),
    kept &&
      figureOf(
        i18n._('Standard deviation at size {size}', { size: count(kept.size) }),
        moment,
        model.momentsOf(kept)?.sd,
        theory?.compared?.sd,
      ),
    tail && figureOf(tailName(heap, tail), chanceText, tail.observed, theory && tail.exact),
    normalTail !== undefined && figureOf(i18n._('By the normal curve'), chanceText, normalTail),
  ].filter((figure) => !!figure);
}

/** A tail's chance is a p-value only in the shoe of the null hypothesis. */
function meaning(
  { theory, draw, values }: SamplesModel,
  tail: TailReading,
): TemplateResult | typeof nothing {
  const chance = tail.exact ?? tail.observed;
  if (tail.exact === null && draw.count === 0) return nothing;
  if (!isChanged(values)) {
    return rich(
      i18n._(
        'If a real sample landed on the boundary, its <dfn-p-value>p-value</dfn-p-value> would be <b>{chance}</b>. That is how often luck alone reaches the shaded part, under the <dfn-null-hypothesis>null hypothesis</dfn-null-hypothesis> that the shoe is fair.',
        { chance: chanceText(chance) },
      ),
    );
  }
  const power = i18n._(
    'Suppose that a test raises the alarm in the shaded part. It catches this changed shoe <b>{chance}</b> of the time: that is its power.',
    { chance: chanceText(chance) },
  );
  const { standard = null } = theory ? tail : {};
  return html`${rich(power)}
  ${standard === null ? nothing : rich(i18n._('It wrongly accuses a fair shoe <b>{chance}</b> of the time: that is its significance level, and the <dfn-p-value>p-value</dfn-p-value> of a sample on the boundary.', { chance: chanceText(standard) }))}`;
}

function options(model: SamplesModel): TemplateResult {
  const { settings, values, tailMode, theory, awaitsTheory } = model;
  const overlay = (key: 'exact' | 'normal'): TemplateResult =>
    checkBox(settings.schema.settings[key].label, values[key], () =>
      settings.set({ [key]: !values[key] }),
    );
  const { size, compare } = values;
  return html`<div class="row chart-options no-print">
    ${segments(i18n._('Shade a tail'), TAIL_MODES, tailMode, (mode) => model.shade(mode as TailMode))}
    ${tailMode === 'none' ? nothing : field(settings, values.atMost === null ? 'atLeast' : 'atMost', { label: i18n._('Boundary') })}
    <div class="overlays">
      ${theory || awaitsTheory ? [overlay('exact'), overlay('normal')] : nothing}
    </div>
    <button @click=${() => settings.set({ compare: compare === null ? size : null })}>
      ${compare === null ? i18n._('Keep this size') : i18n._('Remove size {size}', { size: count(compare) })}
    </button>
  </div>`;
}

export function distribution(model: SamplesModel): TemplateResult {
  const { tail, theory, values, draw } = model;
  const estimated = tail?.exact === null && draw.count > 0;
  const notes = [
    values.compare === values.size &&
      i18n._('This size is kept. Now type another number of coups.'),
    theory?.exact.chances === null &&
      i18n._('This size is too large to work out the exact distribution.'),
  ];
  return html`<div class="stack">
    ${chart(chartOf(model, tail), { live: draw.drawing.running })} ${options(model)}
    <div>${notices({ news: notes })} ${keyFigures(figures(model, tail))}</div>
    ${tail ? html`<p class="prose">${meaning(model, tail)} ${estimated ? i18n._('This is only an estimate, from the samples drawn so far.') : nothing}</p>` : nothing}
  </div>`;
}
