// What opens when a part of the drawn table is pressed.

import { html, nothing, type TemplateResult } from 'lit';
import type { System } from '../../../../src/systems/plan.ts';
import { SIDES } from '../../../../src/systems/sides.ts';
import { STAKINGS } from '../../../../src/systems/stakings.ts';
import { vacancies } from '../../../../src/table/computers.ts';
import type { Action } from '../../../../src/table/machine.ts';
import { STARTING_BETS } from '../../../../src/table/settings.ts';
import { fundsOf, holderOf, type Seat, seatAt, type Table } from '../../../../src/table/state.ts';
import { occupantName, stakesInWords } from '../../../../src/table/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { pointsText } from '../../../../src/text/points.ts';
import { button, choicesOf, menuField, smallButton } from '../../../kit/controls.ts';
import { notices } from '../../../kit/notices.ts';
import { rich } from '../../../kit/rich.ts';
import type { TableModel } from '../model.ts';
import { explanation, type Part, partName } from './fixtures.ts';

function close({ target }: Event): void {
  (target as Element).closest('dialog')?.close();
}

function systemMenu(
  label: string,
  key: keyof System,
  all: Record<string, { name: string }>,
  system: System,
): TemplateResult {
  const choices = choicesOf(Object.keys(all), (id) => all[id].name);
  return menuField(`table-${key}`, label, { choices, chosen: system[key] });
}

function chosenSystem({ target }: Event): System {
  const [side, staking] = (target as Element).closest('dialog')?.querySelectorAll('select') ?? [];
  return { side: side.value, staking: staking.value };
}

function about(table: Table, seat?: Seat): TemplateResult {
  if (!seat)
    return html`<p>
      ${i18n._('Nobody sits here. A newcomer starts with {n} times the table minimum.', { n: STARTING_BETS })}
    </p>`;
  const { system, owed } = seat;
  const who = system
    ? html`${rich(i18n._('A computer player: <b>{name}</b>. Its unit is the table minimum.', { name: occupantName(seat) }))}
      ${SIDES[system.side].description} ${STAKINGS[system.staking].description}`
    : i18n._('This seat is yours.');
  const sums = {
    points: pointsText(fundsOf(seat) + owed),
    owed: pointsText(owed),
    bets: stakesInWords(table.values, seat.stakes),
  };
  return html`<p>${who}</p>
    <p>
      ${i18n._('It has {points} points, and owes {owed}. On the table: {bets}.', sums)}
      ${seat === holderOf(table) ? i18n._('It holds the shoe.') : nothing}
    </p>`;
}

function seatChoices(model: TableModel, number: number): TemplateResult {
  const { table, seat: mine } = model;
  const seat = seatAt(table, number);
  const vacate: Action[] = seat ? [{ type: 'leave', seat: number }] : [];
  const sit = (system: System | null): Action[] => [
    ...vacate,
    { type: 'sit', seat: number, system },
  ];
  const choice = (label: string, actions: (event: Event) => Action[]): TemplateResult => {
    const press = (event: Event): void => {
      if (!model.act(...actions(event))) return;
      if (seatAt(model.table, number)?.system === null) model.chooseSeat(number);
      close(event);
    };
    return button(label, press);
  };
  if (seat && !seat.system)
    return html`<div class="row">${choice(i18n._('Settle up and leave'), () => vacate)}</div>`;
  const system = seat?.system ?? vacancies(table).filter((free) => free.seat === number)[0].system;
  return html`<div class="row">
      ${choice(mine ? i18n._('Take this seat too') : i18n._('Take this seat'), () => sit(null))}
      ${mine ? choice(i18n._('Leave seat {seat} for this one', { seat: mine.seat }), () => [...sit(null), { type: 'leave', seat: mine.seat }]) : nothing}
      ${seat ? choice(i18n._('Empty the seat'), () => vacate) : nothing}
    </div>
    <div class="system-choice">
      ${systemMenu(i18n._('Bets on'), 'side', SIDES, system)}
      ${systemMenu(i18n._('Staking'), 'staking', STAKINGS, system)}
      ${choice(i18n._('Seat this computer player'), (event) => sit(chosenSystem(event)))}
    </div>`;
}

export function inspector(model: TableModel, part: Part): TemplateResult {
  const { table } = model;
  return html`<div class="stack">
    <div class="row spread">
      <h2 id="table-inspector-title">${partName(table, part)}</h2>
      ${smallButton(i18n._('Close'), close, { note: 'table-inspector-text' })}
    </div>
    <div id="table-inspector-text" class="stack">
      ${typeof part === 'number' ? about(table, seatAt(table, part)) : explanation(table, part)}
    </div>
    ${typeof part === 'number' ? seatChoices(model, part) : nothing}
    <div>${notices({ errors: [model.refusal] })}</div>
  </div>`;
}
