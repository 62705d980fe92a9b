import { html, nothing, type TemplateResult } from 'lit';
import { type Fit, LEAST_EXPECTED } from '../../../../src/samples/fit.ts';
import { categoryName, observedTailText } from '../../../../src/samples/wording.ts';
import { chiSquareTail } from '../../../../src/stats/tails.ts';
import { pValueText } from '../../../../src/text/chances.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, decimal, percent } from '../../../../src/text/numbers.ts';
import { histogramChart } from '../../../kit/charts/histogram.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import type { ChartSpec } from '../../../kit/charts/plot.ts';
import { dataTable } from '../../../kit/data-table.ts';
import { field, fields, segments } from '../../../kit/fields.ts';
import { keyFigures } from '../../../kit/key-figures.ts';
import { notices } from '../../../kit/notices.ts';
import { rich } from '../../../kit/rich.ts';
import { runControls } from '../../../kit/run-controls.ts';
import { type FitModel, type Hypothesis, SIGNIFICANCE } from '../fit-model.ts';
import type { SamplesModel } from '../model.ts';
import { shading } from './sampling-chart.ts';

const HYPOTHESES: { text: Hypothesis; label: string }[] = [
  { text: 'shoe', label: i18n._('The shoe') },
  { text: 'equal', label: i18n._('Equal chances') },
  { text: 'own', label: i18n._('My chances') },
];

/** The axis reaches so many standard deviations past the mean of χ², which holds nearly all of it. */
const REACH = 6;
/** It stretches this many times as far, at most, for counts that lie far out. */
const MOST_STRETCH = 2.5;
/** A bar holds its upper edge, so a χ² of exactly 0 would get a bar below 0. */
const JUST_ABOVE_ZERO = 1e-3;

function working({ test }: FitModel, fit: Fit<string>): TemplateResult {
  const { expected, parts, coups, chiSquare } = fit;
  const row = (name: string, observed: number, due: number, part: number): string[] => [
    name,
    count(observed),
    decimal(due, 1),
    decimal(part, 2),
  ];
  return html`${dataTable(i18n._('How χ² is worked out'), {
      head: [i18n._('Outcome'), i18n._('Observed'), i18n._('Expected'), i18n._('Part of χ²')],
      rows: [
        ...Object.entries<number>(test.counts).map(([each, observed]) =>
          row(categoryName(each), observed, expected[each], parts[each]),
        ),
        row(i18n._('All'), coups, coups, chiSquare),
      ],
    })}
    <p class="note">${i18n._('Each part is (observed − expected)² ÷ expected.')}</p>`;
}

function verdict(rejected: boolean): string {
  const level = percent(SIGNIFICANCE, 0);
  return rejected
    ? i18n._(
        '<b>There is evidence against these chances.</b> The <dfn-p-value>p-value</dfn-p-value> is below the significance level of {level}, so the result is significant, and the test rejects the <dfn-null-hypothesis>null hypothesis</dfn-null-hypothesis>. Luck would seldom give such counts, but it can. The test does not say what caused them.',
        { level },
      )
    : i18n._(
        '<b>There is not enough evidence against these chances.</b> The <dfn-p-value>p-value</dfn-p-value> is not below the significance level of {level}, so the result is not significant, and the test does not reject the <dfn-null-hypothesis>null hypothesis</dfn-null-hypothesis>. That does not prove that the chances are right.',
        { level },
      );
}

function talliesDealt(done: string, total: number): string {
  return i18n._('<b>{done}</b> of {total, plural, one {# tally} other {# tallies}}', {
    done,
    total,
  });
}

function chiSquareChart({ drawing }: FitModel, fit: Fit<string>): ChartSpec {
  const { chiSquare, degreesOfFreedom } = fit;
  const usual = degreesOfFreedom + REACH * Math.sqrt(2 * Math.max(1, degreesOfFreedom));
  const furthest = MOST_STRETCH * usual;
  const label = `χ² = ${decimal(chiSquare, 2)}`;
  const name = i18n._('Simulated tallies');
  const counts = Array.from(
    drawing.value?.counts ?? [],
    ([value, tallies]) => [Math.max(value, JUST_ABOVE_ZERO), tallies] as const,
  );
  const above = (value: number): number => chiSquareTail(value, degreesOfFreedom);
  const curve = degreesOfFreedom ? { name: i18n._('χ² curve'), above } : undefined;
  return histogramChart({
    id: 'chi-square',
    title: i18n._('How often does luck give so large a χ²?'),
    subtitle: i18n._(
      'Each tally is drawn with these chances, and has the same total as yours. In the shaded part, its <dfn-chi-square>χ²</dfn-chi-square> is at least as large.',
    ),
    quantity: 'χ²',
    heights: i18n._('Share of the tallies'),
    range: { low: JUST_ABOVE_ZERO, high: usual },
    mostBins: 50,
    markers: [
      {
        value: Math.max(JUST_ABOVE_ZERO, Math.min(chiSquare, furthest)),
        label: chiSquare > furthest ? `${label} →` : label,
      },
    ],
    backdrop: () => shading({ atLeast: chiSquare }),
    series: [{ name, colour: 'slate', counts, curve }],
    height: 22,
  });
}

function caution({ scarce }: Fit<string>, tallies: number): string | undefined {
  const least = count(LEAST_EXPECTED);
  if (scarce.length === 0) {
    return tallies > 0
      ? undefined
      : i18n._('These counts are too large to simulate, but the χ² curve is accurate for them.');
  }
  return tallies > 0
    ? i18n._(
        'An expected count is below {least}, so the χ² curve may be wrong here. Trust the simulation.',
        { least },
      )
    : i18n._('An expected count is below {least}, so the χ² curve may be wrong here.', { least });
}

function result(model: FitModel, fit: Fit<string>): TemplateResult {
  const { tallies, simulatedPValue = NaN, drawing } = model;
  const rejected = model.rejects(fit);
  const { chiSquare, degreesOfFreedom } = fit;
  return html`<div class="stack">
    <p class="prose result fit-verdict" role="status">
      ${rejected === undefined ? nothing : rich(verdict(rejected))}
    </p>
    ${keyFigures([
      {
        term: i18n._('χ² (test statistic)'),
        value: decimal(chiSquare, 2),
        note: i18n._('{n, plural, one {# degree} other {# degrees}} of freedom', {
          n: degreesOfFreedom,
        }),
      },
      {
        term: i18n._('p-value by simulation'),
        value: observedTailText(simulatedPValue, drawing.value?.count ?? 0),
      },
      { term: i18n._('p-value by the χ² curve'), value: pValueText(fit.pValue) },
    ])}
    <div>${notices({ news: [caution(fit, tallies)] })} ${chart(chiSquareChart(model, fit))}</div>
  </div>`;
}

function countFields({ form, settings, hypothesis }: FitModel): TemplateResult {
  if (hypothesis === 'shoe') {
    return html`<div class="abreast">${fields(form, form.schema.settings, { help: false })}</div>`;
  }
  const counts = field(settings, 'counts');
  if (hypothesis === 'own') {
    return html`${counts} ${field(settings, 'chances')}
      <p class="note">
        ${i18n._('Type a count and a chance for each category, with spaces between. The chances must add up to 1.')}
      </p>`;
  }
  return html`${counts}
    <p class="note">${i18n._('Type a count for each category, with spaces between.')}</p>`;
}

export function fitTab({ fit: model, values }: SamplesModel): TemplateResult {
  const { theory, drawing, tallies, hypothesis } = model;
  const suppose = (chosen: string): void => model.suppose(chosen as Hypothesis);
  return html`<div class="bench fit">
    <section class="panel stack">
      <h2>${values.counts ? i18n._('Your counts') : i18n._('An example: type your own counts')}</h2>
      ${segments(i18n._('Test them against (null hypothesis)'), HYPOTHESES, hypothesis, suppose)}
      ${countFields(model)}
    </section>
    ${theory ? result(model, theory) : nothing}
    ${
      theory
        ? html`<section class="panel stack">
            <h2>${i18n._('The χ² goodness-of-fit test')}</h2>
            ${working(model, theory)}
            ${tallies > 0 ? runControls({ job: drawing, progress: talliesDealt }) : nothing}
          </section>`
        : nothing
    }
  </div>`;
}
