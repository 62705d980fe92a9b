// Real cards: a group's tally, and on the teacher's page all the groups together.

import '../../../course/hand-in.ts';
import { html, nothing, type TemplateResult } from 'lit';
import type { Group } from '../../../../src/classroom/students.ts';
import { CARDS_PAPER, TALLY_QUESTION } from '../../../../src/classroom/hand-in.ts';
import { coupsIn, pooled, shareIn, tallyRows } from '../../../../src/classroom/tallies.ts';
import { RESULT_NAMES } from '../../../../src/classroom/wording.ts';
import { OUTCOME_NAMES, OUTCOMES } from '../../../../src/rules/coup.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, percent } from '../../../../src/text/numbers.ts';
import { commaList } from '../../../../src/text/punctuation.ts';
import { intervalsChart } from '../../../kit/charts/intervals.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { choicesOf, smallButton } from '../../../kit/controls.ts';
import { scrollingTable } from '../../../kit/data-table.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { field, segments } from '../../../kit/fields.ts';
import { link, rich } from '../../../kit/rich.ts';
import type { ClassModel } from '../model.ts';
import { FIGURE_NAMES } from '../settings.ts';
import { clashes } from './clashes.ts';
import { inboxPanel, truthButton } from './inbox.ts';

/** In lines of chart text: a few groups must still be read from the back of a room. */
const LEAST_HEIGHT = 22;
const EXAMPLE = `${[i18n._('Name'), ...OUTCOMES.map((each) => OUTCOME_NAMES[each])].join()}\nA,14,12,4`;

/** The code is read out from the screen, so it must always say what the fields say. */
export function tallyTab({ student }: ClassModel): TemplateResult {
  const refused = OUTCOMES.some((outcome) => student.tally.problemOf(outcome));
  return html`<section class="stack prose">
    <h2>${i18n._('What did your group deal?')}</h2>
    <p>
      ${rich(i18n._('Deal by hand, following <a>the rules</a>, and count the results. One person hands in for the group.'), { a: link('#/simulate?tab=rules') })}
    </p>
    <div class="abreast">
      ${OUTCOMES.map((outcome) => field(student.tally, outcome, { eager: true }))}
    </div>
    <div role="status">
      <hand-in-code
        lesson=${CARDS_PAPER}
        .question=${TALLY_QUESTION}
        .answer=${refused ? undefined : student.tallied}
      ></hand-in-code>
    </div>
  </section>`;
}

/** A table's rows may be named after students, so the chart shows only their numbers. */
function labelOf({ seat, row }: Group): string {
  return seat ? i18n._('Seat {n}', { n: seat }) : i18n._('Row {n}', { n: row ?? 0 });
}

function groupsChart(model: ClassModel, groups: readonly Group[]): TemplateResult {
  const { outcome, quantity } = model.seats.figure;
  const rows = [...groups, pooled(groups)].map((counts, index) => {
    const { share: value, interval } = shareIn(counts, outcome);
    return { label: groups[index] ? labelOf(groups[index]) : i18n._('All'), value, interval };
  });
  const share =
    model.seats.figures.find(({ id }) => id === `${outcome}-share`)?.quantity ?? quantity;
  const spec = intervalsChart({
    id: 'real-cards',
    title: i18n._('Together, the class knows more than any group'),
    subtitle: i18n._(
      'A dot is one group, and its line is that group’s 95% <dfn-interval>interval</dfn-interval>. The last row pools them all.',
    ),
    quantity: FIGURE_NAMES[`${outcome}-share`],
    rowName: i18n._('Group'),
    rows,
    exact: model.inbox.isRevealed(CARDS_PAPER) ? share.exact.mean : undefined,
    colour: outcome,
    format: (value) => percent(value, 1),
    picked: groups.length,
    pickedName: i18n._('The whole class'),
  });
  return chart({ ...spec, height: Math.max(spec.height, LEAST_HEIGHT) });
}

function groupsTable({ inbox }: ClassModel, groups: readonly Group[]): TemplateResult {
  const rows = groups.map((group) => [
    labelOf(group),
    group.again ? i18n._('{name} (again)', { name: group.name }) : group.name,
    ...OUTCOMES.map((outcome) => count(group[outcome])),
    group.row ? smallButton(i18n._('Remove'), () => inbox.removeRow(group.id)) : '',
  ]);
  const results = OUTCOMES.map((outcome) => RESULT_NAMES[outcome]);
  const head = [i18n._('Group'), i18n._('Name'), ...results, i18n._('Remove')];
  const label = i18n._('The groups, with their names');
  return html`<details>
    <summary>${label}</summary>
    ${scrollingTable(label, { head, rows })}
  </details>`;
}

function status(model: ClassModel, groups: readonly Group[]): TemplateResult {
  const { seats, settings, code } = model;
  const choices = choicesOf(OUTCOMES, (outcome) => OUTCOME_NAMES[outcome]);
  const choose = (text: string): void => settings.edit('show', `${text}-share`);
  const twice = groups.flatMap(({ again, row }) => (again && row ? [row] : []));
  const csv = { label: i18n._('Groups'), name: `${code} cards`, recipe: { class: code } };
  return html`<h2>
      ${i18n._('{n, plural, one {# group} other {# groups}} dealt {coups, plural, one {# coup} other {# coups}}', { n: groups.length, coups: coupsIn(pooled(groups)) })}
    </h2>
    <div class="row class-deal">
      ${segments(i18n._('Show'), choices, seats.figure.outcome, choose)}
      ${truthButton(model, CARDS_PAPER)}
      ${downloadMenu([{ ...csv, rows: () => tallyRows(groups) }])}
    </div>
    <p class="notice" ?hidden=${twice.length === 0}>
      ${i18n._('These rows repeat a name, and count until you remove them: {rows}', { rows: commaList(twice) })}
    </p>`;
}

export function groupsTab(model: ClassModel): TemplateResult {
  const { groups } = model.inbox;
  const clear = { label: i18n._('Clear the counts'), act: () => model.inbox.clearCards() };
  const label = i18n._('Paste the groups’ codes, or a table with a row for each group');
  return html`<div class="columns">
      <div class="stack">
        ${
          groups.length > 0
            ? status(model, groups)
            : html`<h2>${i18n._('Do real cards agree?')}</h2>
                <p>
                  ${i18n._('Groups deal by hand and count the results. Each gets a code from its own Class page, or fills in a row of your form.')}
                </p>`
        }
        ${clashes(model, CARDS_PAPER)}
      </div>
      ${inboxPanel(model, { label, example: EXAMPLE, clear: groups.length > 0 ? clear : undefined })}
    </div>
    ${groups.length > 0 ? html`<div class="stack class-answers">${groupsChart(model, groups)} ${groupsTable(model, groups)}</div>` : nothing}`;
}
