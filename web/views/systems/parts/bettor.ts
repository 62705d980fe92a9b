// One bettor's stay: its path under each system, and its coups a page at a time.

import { html, nothing, type TemplateResult } from 'lit';
import { totalOf, winnerOf } from '../../../../src/rules/coup.ts';
import type { BettorPaths } from '../../../../src/systems/follow.ts';
import { stayInWords } from '../../../../src/systems/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { nameLabel } from '../../../kit/charts/marks.ts';
import type { ChartSpec, Mark } from '../../../kit/charts/plot.ts';
import { smallButton } from '../../../kit/controls.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { field } from '../../../kit/fields.ts';
import { longCsvProgress, saveLongCsv } from '../../../kit/long-csv.ts';
import type { Recipe } from '../../../kit/model.ts';
import { stepsTable } from '../../../kit/steps-table.ts';
import { COUPS_PER_PAGE, MOST_CSV_COUPS } from '../bettor-model.ts';
import type { Contestant, SystemsModel } from '../model.ts';
import { coupsAxis, fromStart } from './charts.ts';

interface Shown {
  all: readonly Contestant[];
  paths: BettorPaths;
  length: number;
  lastCoup: number;
  endings: string[];
}

function stayChart(
  model: SystemsModel,
  { all, paths, length, lastCoup, endings }: Shown,
): ChartSpec {
  const stops = paths.stops.slice(0, 1 + paths.stops.findIndex((coups) => coups >= length));
  const marks = all.flatMap(({ name, colour }, system): Mark[] => [
    {
      mark: 'line',
      name,
      colour,
      width: 0.75,
      points: fromStart(stops, paths.bettors[0][system].nets),
    },
    nameLabel(name, colour),
  ]);
  const nets = [0, ...paths.bettors[0].flatMap(({ nets }) => nets)];
  const low = Math.min(...nets);
  const high = Math.max(...nets);
  const room = high - low || 1;
  const min = low - 0.05 * room;
  const max = high + 0.08 * all.length * room;
  const listed = { x1: model.bettor.firstCoup - 1, x2: lastCoup, y1: min, y2: max };
  return {
    id: 'bettor',
    title: i18n._('Bettor {number} is one path among many', { number: count(model.values.bettor) }),
    subtitle: i18n._(
      'The same cards under each system. The shaded coups are listed: press the chart to list others.',
    ),
    summary: paragraph(...endings),
    height: 27,
    drag: ({ x }) => model.bettor.turnTo(Math.min(length, Math.ceil(x))),
    plot: () => ({
      x: coupsAxis(stops[stops.length - 1]),
      y: { title: i18n._('Result in points'), min, max },
      marks: [{ mark: 'bars', colour: 'wash', items: [listed] }, { mark: 'rule', y: 0 }, ...marks],
    }),
  };
}

function coupsPanel(
  model: SystemsModel,
  { all, length, lastCoup, endings }: Shown,
): TemplateResult {
  const { firstCoup, page, saving, values } = model.bettor;
  const turn = (name: string, to: number, possible: boolean): TemplateResult =>
    smallButton(name, () => possible && model.bettor.turnTo(to), { unavailable: !possible });
  const rows = (page.value ?? []).map(({ inStay, coup, steps }) => ({
    coup: inStay,
    winner: winnerOf(coup),
    detail: [coup.player, coup.banker].map(totalOf).sort().reverse().join('–'),
    steps,
  }));
  const label =
    length > MOST_CSV_COUPS
      ? i18n._('First {n} coups (CSV)', { n: count(MOST_CSV_COUPS) })
      : i18n._('Coups (CSV)');
  const save = (name: string, recipe: Recipe): void =>
    saveLongCsv(saving, name, Math.min(length, MOST_CSV_COUPS), model.bettor.file(recipe));
  const range = { first: count(firstCoup), last: count(lastCoup), all: count(length) };
  return html`<div class="panel stack systems-coups">
    <div class="row">
      <h2 aria-live="polite">${i18n._('Coups {first} to {last} of {all}', range)}</h2>
      ${longCsvProgress(saving)}
      <div class="row no-print" data-repeat>
        ${turn(i18n._('Earlier'), firstCoup - 1, firstCoup > 1)}
        ${turn(i18n._('Later'), lastCoup + 1, lastCoup < length)}
        ${turn(i18n._('Last'), length, lastCoup < length)}
      </div>
      ${downloadMenu([{ label, name: `bettor ${values.bettor}`, act: save }])}
    </div>
    ${stepsTable(
      i18n._('The bettor’s stakes, coup by coup'),
      all.map(({ name }) => name),
      rows,
      model.contest.pay,
    )}
    ${endings.map((text) => html`<p class="note">${text}</p>`)}
  </div>`;
}

function stayOf(
  model: SystemsModel,
  all: readonly Contestant[],
  paths: BettorPaths,
): TemplateResult {
  const ends = paths.bettors[0].map(({ end }) => end);
  const length = Math.max(1, ...ends.map(({ coups }) => coups));
  const lastCoup = Math.min(length, model.bettor.firstCoup + COUPS_PER_PAGE - 1);
  const endings = ends.map((end, index) => stayInWords(all[index].system, end, model.contest.pay));
  const shown = { all, paths, length, lastCoup, endings };
  return html`<div class="columns">
    ${chart(stayChart(model, shown))} ${coupsPanel(model, shown)}
  </div>`;
}

export function bettorTab(model: SystemsModel, all: readonly Contestant[]): TemplateResult {
  const { form, stay } = model.bettor;
  const open = (label: string, { bettor }: { bettor: number }): TemplateResult =>
    smallButton(label, () => form.set({ bettor }), { free: true, disabled: model.bettors === 0 });
  return html`<div class="stack">
    <div class="systems-choose no-print">
      ${field(form, 'bettor')}
      <div class="row">
        ${all.map(({ name, crowd: { extremes } }) => [
          open(i18n._('Worst under “{name}”', { name }), extremes.loss),
          open(i18n._('Best under “{name}”', { name }), extremes.gain),
        ])}
      </div>
    </div>
    <div class="systems-stay">${stay.value ? stayOf(model, all, stay.value) : nothing}</div>
  </div>`;
}
