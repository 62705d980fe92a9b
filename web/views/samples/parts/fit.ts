import { html, nothing, type TemplateResult } from 'lit';
import { OUTCOME_NAMES, OUTCOMES } from '../../../../src/rules/coup.ts';
import { type Fit, LEAST_EXPECTED } from '../../../../src/samples/fit.ts';
import { chanceText } from '../../../../src/samples/wording.ts';
import { chiSquareTail } from '../../../../src/stats/tails.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, decimal, percent } from '../../../../src/text/numbers.ts';
import { histogramChart } from '../../../kit/charts/histogram.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import type { ChartSpec } from '../../../kit/charts/plot.ts';
import { dataTable } from '../../../kit/data-table.ts';
import { fields } from '../../../kit/fields.ts';
import { keyFigures } from '../../../kit/key-figures.ts';
import { notices } from '../../../kit/notices.ts';
import { rich } from '../../../kit/rich.ts';
import { runControls } from '../../../kit/run-controls.ts';
import { type FitModel, SIGNIFICANCE } from '../fit-model.ts';
import type { SamplesModel } from '../model.ts';
import { shading } from './sampling-chart.ts';

/** The axis shows nearly all fair tallies, and stretches only so far for one that is far out. */
const AXIS = { least: 14, most: 35 };

function working({ form }: FitModel, { expected, parts, coups, chiSquare }: Fit): TemplateResult {
  const row = (name: string, observed: number, due: number, part: number): string[] => [
    name,
    count(observed),
    decimal(due, 1),
    decimal(part, 2),
  ];
  return html`${dataTable(i18n._('How χ² is worked out'), {
      head: [i18n._('Outcome'), i18n._('Observed'), i18n._('Expected'), i18n._('Part of χ²')],
      rows: [
        ...OUTCOMES.map((each) =>
          row(OUTCOME_NAMES[each], form.values[each], expected[each], parts[each]),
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
        '<b>These counts fit badly.</b> The <dfn-p-value>p-value</dfn-p-value> is below {level}, so a test at that level rejects the <dfn-null-hypothesis>null hypothesis</dfn-null-hypothesis> that they came from this shoe. It does not say why.',
        { level },
      )
    : i18n._(
        '<b>These counts fit.</b> The <dfn-p-value>p-value</dfn-p-value> is not below {level}, so a test at that level keeps the <dfn-null-hypothesis>null hypothesis</dfn-null-hypothesis> that they came from this shoe. That does not prove it.',
        { level },
      );
}

function talliesDealt(done: string, total: number): string {
  return i18n._('<b>{done}</b> of {total, plural, one {# tally} other {# tallies}}', {
    done,
    total,
  });
}

function chiSquareChart({ dealing }: FitModel, { chiSquare, degreesOfFreedom }: Fit): ChartSpec {
  const label = `χ² = ${decimal(chiSquare, 2)}`;
  const name = i18n._('Tallies from the shoe');
  const counts = dealing.value?.counts ?? [];
  const above = (value: number): number => chiSquareTail(value, degreesOfFreedom);
  const curve = degreesOfFreedom ? { name: i18n._('χ² curve'), above } : undefined;
  return histogramChart({
    id: 'chi-square',
    title: i18n._('How often does luck fit this badly?'),
    subtitle: i18n._(
      'Each tally has as many coups as yours. In the shaded part, its <dfn-chi-square>χ²</dfn-chi-square> is at least as large.',
    ),
    quantity: 'χ²',
    heights: i18n._('Share of the tallies'),
    range: { low: 1e-3, high: AXIS.least },
    mostBins: 50,
    markers: [
      {
        value: Math.min(chiSquare, AXIS.most),
        label: chiSquare > AXIS.most ? `${label} →` : label,
      },
    ],
    backdrop: () => shading({ atLeast: chiSquare }),
    series: [{ name, colour: 'slate', counts, curve }],
    height: 22,
  });
}

function result(model: FitModel, fit: Fit): TemplateResult {
  const { tallies, simulatedPValue } = model;
  const { chiSquare, degreesOfFreedom, scarce } = fit;
  const warnings = [
    scarce.length > 0 &&
      i18n._(
        'An expected count is below {least}, so the χ² curve may be wrong here. Trust the simulation.',
        { least: count(LEAST_EXPECTED) },
      ),
    tallies === 0 &&
      i18n._('These are too many coups to deal again, but the χ² curve is very accurate for them.'),
  ];
  return html`<div class="stack">
    <div>${notices({ news: warnings })} ${chart(chiSquareChart(model, fit))}</div>
    ${keyFigures([
      {
        term: 'χ²',
        value: decimal(chiSquare, 2),
        note: i18n._('{n, plural, one {# degree} other {# degrees}} of freedom', {
          n: degreesOfFreedom,
        }),
      },
      { term: i18n._('p-value by simulation'), value: chanceText(simulatedPValue ?? NaN) },
      { term: i18n._('p-value by the χ² curve'), value: chanceText(fit.pValue) },
    ])}
    <p class="prose" role="status">${rich(verdict(model.rejects(fit)))}</p>
  </div>`;
}

export function fitTab({ fit: model, values }: SamplesModel): TemplateResult {
  const { theory, form, dealing, tallies } = model;
  return html`<div class="bench fit">
    <section class="panel stack">
      <h2>${values.counts ? i18n._('Your counts') : i18n._('An example: type your own counts')}</h2>
      <div class="abreast">${fields(form, form.schema.settings, { help: false })}</div>
      ${theory ? working(model, theory) : nothing}
      ${theory && tallies > 0 ? runControls({ job: dealing, progress: talliesDealt }) : nothing}
    </section>
    ${theory ? result(model, theory) : nothing}
  </div>`;
}
