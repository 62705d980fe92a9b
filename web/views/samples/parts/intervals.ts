import { html, nothing, type TemplateResult } from 'lit';
import { hasIntervals, isWinOrLose } from '../../../../src/samples/intervals.ts';
import { axisText, chanceText } from '../../../../src/samples/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, figure } from '../../../../src/text/numbers.ts';
import { intervalsChart } from '../../../kit/charts/intervals.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { colourOf } from '../../../kit/colours.ts';
import { field, segmentsField } from '../../../kit/fields.ts';
import { keyFigures } from '../../../kit/key-figures.ts';
import { rich } from '../../../kit/rich.ts';
import type { SamplesModel } from '../model.ts';

function coverage(model: SamplesModel): TemplateResult | typeof nothing {
  const { coverage, draw } = model;
  if (!coverage) return nothing;
  const { observed, exact, confidence } = coverage;
  return html`${keyFigures([
      {
        term: i18n._('Intervals that cover the exact value'),
        value: chanceText(observed),
        note: i18n._('{covering} of {all}', {
          covering: count((observed || 0) * draw.count),
          all: count(draw.count),
        }),
      },
      {
        term: i18n._('In the long run (coverage)'),
        value: chanceText(exact ?? NaN),
        note:
          exact === null
            ? i18n._('Too large to work out exactly')
            : i18n._('The aim is {level}%.', { level: figure(confidence) }),
      },
    ])}
    <p class="prose">
      ${i18n._('The exact value never moves: the intervals do. A higher level misses less often, but its intervals are wider. Larger samples make them narrower.')}
    </p>`;
}

export function intervals(model: SamplesModel): TemplateResult {
  const { draw, offer, settings, theory, intervals: rows, sample } = model;
  const { statistic } = draw.heap;
  if (!hasIntervals(statistic)) {
    return html`<p class="notice">
      ${i18n._('“{name}” changes with the size of the sample, so it has no fixed value for an interval to catch. Measure something else.', { name: offer.name })}
    </p>`;
  }
  const spec = intervalsChart({
    id: 'intervals',
    title: i18n._('Which confidence intervals catch the exact value?'),
    subtitle:
      rows.length < draw.count
        ? i18n._(
            'Each line is one sample’s <dfn-interval>interval</dfn-interval>. The first {n, number} are drawn.',
            { n: rows.length },
          )
        : i18n._(
            'Each line is one sample’s <dfn-interval>interval</dfn-interval>. Choose a line to open it.',
          ),
    quantity: offer.name,
    rowName: i18n._('Sample'),
    rows,
    exact: theory?.exact.mean ?? undefined,
    colour: colourOf(offer.about ?? ''),
    format: (value) => axisText(statistic, value),
    picked: sample && sample.number <= rows.length ? sample.number - 1 : undefined,
    pick: (index) => settings.set({ open: index + 1 }),
  });
  return html`<div class="stack">
    ${chart(spec, { live: draw.job.running })}
    <div class="row chart-options no-print">
      ${field(settings, 'confidence')}
      ${isWinOrLose(statistic) ? segmentsField(settings, 'method') : nothing}
      <p class="note">
        ${isWinOrLose(statistic) ? settings.schema.settings.method.help : rich(i18n._('Each interval is the sample’s mean ± z <dfn-standard-error>standard errors</dfn-standard-error>.'))}
      </p>
    </div>
    ${coverage(model)}
  </div>`;
}
