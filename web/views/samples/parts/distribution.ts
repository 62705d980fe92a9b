import { html, nothing, type TemplateResult } from 'lit';
import type { Exact } from '../../../../src/samples/exact.ts';
import type { TailReading } from '../../../../src/samples/reading.ts';
import { isChanged } from '../../../../src/samples/settings.ts';
import { grainOf } from '../../../../src/samples/statistic.ts';
import {
  axisText,
  momentText,
  observedTailText,
  tailsInWords,
} from '../../../../src/samples/wording.ts';
import { pValueText } from '../../../../src/text/chances.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import type { ChartSpec } from '../../../kit/charts/plot.ts';
import { colourOf } from '../../../kit/colours.ts';
import { button, checkBox } from '../../../kit/controls.ts';
import { field, segments } from '../../../kit/fields.ts';
import { type KeyFigure, keyFigures } from '../../../kit/key-figures.ts';
import { notices } from '../../../kit/notices.ts';
import { rich } from '../../../kit/rich.ts';
import type { SamplesModel, TailMode } from '../model.ts';
import type { Heap } from '../draw-model.ts';
import { MOST_DOTS, samplingChart, type SamplingRow } from './sampling-chart.ts';

const TAIL_MODES = [
  { text: 'none', label: i18n._('No tail') },
  { text: 'most', label: i18n._('At most') },
  { text: 'least', label: i18n._('At least') },
  { text: 'two', label: i18n._('Two tails') },
];

function sizeName({ usesShoe }: SamplesModel, n: number): string {
  return usesShoe
    ? i18n._('Samples of {n, plural, one {# coup} other {# coups}}', { n })
    : i18n._('Samples of {n, plural, one {# trial} other {# trials}}', { n });
}

function rowsOf(model: SamplesModel): SamplingRow[] {
  const { draw, theory, values, tailMode, settings } = model;
  const [heap, ...kept] = draw.heaps;
  const rowOf = ({ statistic, size, samples }: Heap, known?: Exact): SamplingRow => ({
    name: sizeName(model, size),
    colour: 'slate',
    samples,
    exact: values.exact ? known?.chances : undefined,
    normal: values.normal ? known : undefined,
    ...grainOf(statistic, size),
  });
  const main: SamplingRow = {
    ...rowOf(heap, theory?.exact),
    colour: colourOf(model.offer.about ?? ''),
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
  const { draw, offer, tailMode } = model;
  const rows = rowsOf(model);
  const spec = samplingChart({
    id: 'distribution',
    title:
      draw.heaps.length > 1
        ? i18n._('How does the size change the shape?')
        : i18n._('Where do the samples land?'),
    subtitle: tailMode === 'none' ? dotsInWords(draw.count) : undefined,
    quantity:
      offer.scale === 'share'
        ? i18n._('{name} (sample proportion)', { name: offer.name })
        : offer.name,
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

/** An exact value of null could not be worked out, and one that is absent is not to be shown. */
function figureOf(
  term: KeyFigure['term'],
  value: string,
  text: (exact: number) => string,
  exact?: number | null,
): KeyFigure {
  if (exact === null) return { term, value, note: i18n._('Too large to work out exactly') };
  if (exact === undefined) return { term, value };
  return { term, value, note: i18n._('exact {value}', { value: text(exact) }) };
}

function figures(model: SamplesModel, tail: TailReading | null): KeyFigure[] {
  const { draw, theory, normalTail } = model;
  const heap = draw.heap;
  const kept = draw.heaps.at(1);
  const { mean, sd } = model.momentsOf(heap);
  const moment = (value?: number): string =>
    value === undefined ? '–' : momentText(heap.statistic, heap.size, value);
  const spread = rich(
    i18n._('<dfn-standard-deviation>Standard deviation</dfn-standard-deviation>'),
  );
  return [
    tail &&
      figureOf(
        tailsInWords(heap, tail),
        observedTailText(tail.observed, draw.count),
        pValueText,
        theory && tail.exact,
      ),
    normalTail !== undefined && {
      term: i18n._('By the normal curve'),
      value: pValueText(normalTail),
    },
    figureOf(i18n._('Mean of the samples'), moment(mean), moment, theory?.exact.mean),
    figureOf(spread, moment(sd), moment, theory?.exact.sd),
    kept &&
      figureOf(
        i18n._('Standard deviation at size {size}', { size: count(kept.size) }),
        moment(model.momentsOf(kept).sd),
        moment,
        theory?.compared?.sd,
      ),
  ].filter((figure) => !!figure);
}

/** A tail's chance is a p-value only under the null hypothesis. */
function meaning(model: SamplesModel, tail: TailReading): (string | false)[] {
  const { draw, values, usesShoe } = model;
  if (tail.exact === null && draw.count === 0) return [];
  const estimated = tail.exact === null;
  // A few samples cannot show that a chance is tiny, so an empty tail is only said to be empty.
  if (estimated && tail.observed === 0) {
    return [i18n._('No sample has reached the shaded part yet. Draw more to estimate its chance.')];
  }
  const chance = pValueText(tail.exact ?? tail.observed);
  const caveat = estimated && i18n._('This is only an estimate, from the samples drawn so far.');
  if (!isChanged(values)) {
    const pValue = usesShoe
      ? i18n._(
          'If a real sample landed on the boundary, its <dfn-p-value>p-value</dfn-p-value> would be <b>{chance}</b>. That is how often luck alone reaches the shaded part, under the <dfn-null-hypothesis>null hypothesis</dfn-null-hypothesis> that the shoe is fair.',
          { chance },
        )
      : i18n._(
          'If a real sample landed on the boundary, its <dfn-p-value>p-value</dfn-p-value> would be <b>{chance}</b>. That is how often luck alone reaches the shaded part, under the <dfn-null-hypothesis>null hypothesis</dfn-null-hypothesis> that every trial has this chance of success.',
          { chance },
        );
    return [pValue, caveat];
  }
  return [
    i18n._(
      'Suppose that a test rejects a fair shoe in the shaded part (its critical region). It catches this changed shoe <b>{chance}</b> of the time: that is its power.',
      { chance },
    ),
    typeof tail.standard === 'number' &&
      i18n._(
        'It wrongly accuses a fair shoe <b>{chance}</b> of the time: that is its significance level, and the <dfn-p-value>p-value</dfn-p-value> of a sample on the boundary.',
        { chance: pValueText(tail.standard) },
      ),
    caveat,
  ];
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
    ${
      compare === null
        ? button(i18n._('Keep this size'), () => settings.set({ compare: size }))
        : button(i18n._('Remove size {size}', { size: count(compare) }), () =>
            settings.set({ compare: null }),
          )
    }
  </div>`;
}

export function distribution(model: SamplesModel): TemplateResult {
  const { tail, theory, values, draw } = model;
  const sentences = tail ? meaning(model, tail).filter((each) => each !== false) : [];
  const notes = [
    values.compare === values.size && i18n._('This size is kept. Now type another size.'),
    theory?.exact.chances === null &&
      i18n._('This size is too large to work out the exact distribution.'),
  ];
  return html`<div class="stack">
    ${chart(chartOf(model, tail), { live: draw.job.running })} ${options(model)}
    <div>${notices({ news: notes })} ${keyFigures(figures(model, tail))}</div>
    ${tail ? html`<p class="prose result">${rich(paragraph(...sentences))}</p>` : nothing}
  </div>`;
}
