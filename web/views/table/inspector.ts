// What opens when a part of the drawn table is pressed.

import { html, nothing, type TemplateResult } from 'lit';
import type { System } from '../../../src/systems/plan.ts';
import { SIDES } from '../../../src/systems/sides.ts';
import { STAKINGS } from '../../../src/systems/stakings.ts';
import { stakesInWords } from '../../../src/table/betting.ts';
import { vacancies } from '../../../src/table/computers.ts';
import type { Action } from '../../../src/table/machine.ts';
import { pointsText } from '../../../src/systems/points.ts';
import { STARTING_BETS } from '../../../src/table/settings.ts';
import { holderOf, nameOf, type Seat, seatAt, worthOf } from '../../../src/table/state.ts';
import { notices } from '../../kit/notices.ts';
import { explanation, type Part, partName } from './parts.ts';
import type { Sitting } from './sitting.ts';

function close({ target }: Event): void {
  (target as Element).closest('dialog')?.close();
}

function menu(
  label: string,
  name: keyof System,
  choices: Record<string, { name: string }>,
  chosen: string,
): TemplateResult {
  return html`<div class="field">
    <label for="table-${name}">${label}</label>
    <select id="table-${name}">
      ${Object.entries(choices).map(
        ([id, choice]) =>
          html`<option value=${id} ?selected=${id === chosen}>${choice.name}</option>`,
      )}
    </select>
  </div>`;
}

function chosenSystem({ target }: Event): System {
  const [side, staking] = (target as Element).closest('dialog')?.querySelectorAll('select') ?? [];
  return { side: side.value, staking: staking.value } as System;
}

function about({ table }: Sitting, seat: Seat): TemplateResult {
  const { system } = seat;
  return html`<p>
      ${
        system
          ? html`A computer player: <strong>${nameOf(seat)}</strong>.
              ${SIDES[system.side].description} ${STAKINGS[system.staking].description} Its unit is
              the table minimum.`
          : 'This seat is yours.'
      }
    </p>
    <p>
      It has ${pointsText(worthOf(seat) + seat.owed)} points, and owes ${pointsText(seat.owed)}.
      Bets: ${stakesInWords(table.values, seat.stakes) || 'none'}.
      ${seat === holderOf(table) ? 'It holds the shoe.' : nothing}
    </p>`;
}

function seatChoices(sitting: Sitting, number: number): TemplateResult {
  const { table, seat: mine } = sitting;
  const seat = seatAt(table, number);
  const vacate: Action[] = seat ? [{ type: 'leave', seat: number }] : [];
  const sit = (system: System | null): Action => ({ type: 'sit', seat: number, system });
  const choice = (label: string, actions: (event: Event) => Action[]): TemplateResult => {
    const press = (event: Event): void => {
      if (!sitting.act(...actions(event))) return;
      if (seatAt(sitting.table, number)?.system === null) sitting.choose(number);
      close(event);
    };
    return html`<button @click=${press}>${label}</button>`;
  };
  if (seat && !seat.system) {
    return html`${about(sitting, seat)}
      <div class="row">${choice('Settle up and leave', () => vacate)}</div>`;
  }
  const system = seat?.system ?? vacancies(table).filter((free) => free.seat === number)[0].system;
  return html`${
      seat
        ? about(sitting, seat)
        : html`<p>Nobody sits here. A newcomer starts with ${STARTING_BETS} minimum bets.</p>`
    }
    <div class="row">
      ${choice(mine ? 'Take this seat too' : 'Take this seat', () => [...vacate, sit(null)])}
      ${
        mine
          ? choice(`Leave seat ${mine.seat} for this one`, () => [
              ...vacate,
              sit(null),
              { type: 'leave', seat: mine.seat },
            ])
          : nothing
      }
      ${seat ? choice('Empty the seat', () => vacate) : nothing}
    </div>
    <div class="system-choice">
      ${menu('Bets on', 'side', SIDES, system.side)}
      ${menu('Staking', 'staking', STAKINGS, system.staking)}
      ${choice('Seat this computer player', (event) => [...vacate, sit(chosenSystem(event))])}
    </div>`;
}

export function inspector(sitting: Sitting, part: Part): TemplateResult {
  const { table } = sitting;
  return html`<div class="stack">
    <div class="row inspector-head">
      <h2 id="table-inspector-title">${partName(table, part)}</h2>
      <button class="small" @click=${close}>Close</button>
    </div>
    <div id="table-inspector-text" class="stack">
      ${typeof part === 'number' ? seatChoices(sitting, part) : explanation(table, part)}
    </div>
    <div>${notices({ errors: [sitting.refusal] })}</div>
  </div>`;
}
