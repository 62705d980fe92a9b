// The controls for the bets of one of the user's seats.

import { html, nothing, type TemplateResult } from 'lit';
import { type BetId, MAIN_BETS } from '../../../../src/rules/bets.ts';
import { isOutOfPoints } from '../../../../src/table/betting.ts';
import {
  betNamed,
  isSideBet,
  limitsOf,
  SIDE_BETS,
  stakeText,
  type TableValues,
} from '../../../../src/table/settings.ts';
import {
  holderOf,
  ownSeats,
  type Seat,
  type Table,
  totalStaked,
} from '../../../../src/table/state.ts';
import { stakesInWords } from '../../../../src/table/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { exactPercent, figure } from '../../../../src/text/numbers.ts';
import { pointsText } from '../../../../src/text/points.ts';
import { colourOf } from '../../../kit/colours.ts';
import { button, smallButton, textBox } from '../../../kit/controls.ts';
import { rich } from '../../../kit/rich.ts';
import { stakeFieldId, type TableModel } from '../model.ts';

function oddsOf(values: TableValues, bet: BetId): string {
  if (bet === 'banker' && values.commission > 0)
    return i18n._('1 to 1, less {rate}', { rate: exactPercent(values.commission) });
  return i18n._('{odds} to 1', { odds: figure(bet === 'tie' ? values.tiePays : 1) });
}

/** In short, until the bet is made again. `payouts` has the whole story. */
function resultOf(
  { calls }: Table,
  { seat, stakes }: Seat,
  bet: BetId,
): TemplateResult | undefined {
  const call = calls.find(
    (each) => each.kind === 'settled' && each.seat === seat && each.bet === bet,
  );
  if (call?.kind !== 'settled' || (call.paid !== 0 && stakes[bet])) return undefined;
  const amount = pointsText(Math.abs(call.paid - call.commission));
  const text =
    call.paid > 0 ? i18n._('won {amount}', { amount }) : i18n._('lost {amount}', { amount });
  return html`<span class="bet-result">${call.paid === 0 ? i18n._('stays') : text}</span>`;
}

function betControl(model: TableModel, seat: Seat, id: BetId): TemplateResult {
  const { values } = model.table;
  const { name: bet, description } = betNamed(values, id);
  const stake = seat.stakes[id];
  const refused = model.refusedStakes.get(id);
  const stepper = (label: string, sign: string, by: 1 | -1): TemplateResult =>
    button(sign, () => model.nudge(seat, id, by), { label, unavailable: !model.takesBets });
  // Side bets may be a long way from the place where other refusals are shown.
  const sideNotes = html`<p id="${stakeFieldId(id)}-note" class="refusal" role="alert">
      ${refused?.problem}
    </p>
    <p class="note">${description}</p>`;
  return html`<div class="bet ${colourOf(id)} ${stake ? 'staked' : ''}">
    <p>
      <strong class="coloured">${bet}</strong>
      ${resultOf(model.table, seat, id) ?? html`<span class="note">${isSideBet(id) ? '' : oddsOf(values, id)}</span>`}
    </p>
    <div class="stepper" data-free data-repeat>
      ${stepper(i18n._('Less on {bet}', { bet }), '−', -1)}
      ${textBox({
        id: stakeFieldId(id),
        label: i18n._('Points on {bet}', { bet }),
        keys: 'decimal',
        placeholder: '0',
        refused: !!refused,
        note: refused && (isSideBet(id) ? `${stakeFieldId(id)}-note` : 'table-refusal'),
        readonly: !model.takesBets,
        text: refused?.text ?? stakeText(stake),
        take: (text) => model.typeStake(seat, id, text),
      })}
      ${stepper(i18n._('More on {bet}', { bet }), '+', 1)}
    </div>
    ${isSideBet(id) ? sideNotes : nothing}
  </div>`;
}

function seatChoice(model: TableModel, chosen: Seat): TemplateResult | typeof nothing {
  const own = ownSeats(model.table);
  if (own.length < 2) return nothing;
  return html`<div class="row seat-choice" role="group" aria-label=${i18n._('Whose bets')}>
    ${own.map(({ seat }) =>
      smallButton(seat, () => model.chooseSeat(seat), {
        label: i18n._('Bet for seat {seat}', { seat }),
        pressed: seat === chosen.seat,
      }),
    )}
  </div>`;
}

/** Its buttons stay in place when they do not apply, so that none takes the focus away with it. */
function seatButtons(model: TableModel, seat: Seat): TemplateResult {
  const { table } = model;
  const action = (
    label: string,
    type: 'repeat' | 'take-back' | 'pass' | 'buy',
    applies: boolean,
  ): TemplateResult =>
    smallButton(label, () => model.act({ type, seat: seat.seat }), {
      unavailable: !applies || table.step > 0,
    });
  return html`<div class="row seat-buttons" data-free>
    ${isOutOfPoints(table, seat) ? action(i18n._('Buy points'), 'buy', true) : action(i18n._('Same again'), 'repeat', totalStaked(seat.lastStakes) > 0)}
    ${action(i18n._('Take back'), 'take-back', totalStaked(seat.stakes) > 0 || model.refusedStakes.size > 0)}
    ${table.values.table === 'mini' ? nothing : action(i18n._('Pass the shoe'), 'pass', seat === holderOf(table))}
  </div>`;
}

export function mainBets(model: TableModel): TemplateResult {
  const { seat, table } = model;
  if (!seat)
    return html`<p class="row seat-line">
      ${i18n._('You are watching. Choose a seat at the table to bet.')}
    </p>`;
  const { min, max } = limitsOf(table.values);
  const named = { seat: seat.seat, points: pointsText(seat.rack), owed: pointsText(seat.owed) };
  const has =
    seat.owed > 0
      ? i18n._('<b>Your seat {seat}:</b> {points} points, {owed} owed.', named)
      : i18n._('<b>Your seat {seat}:</b> {points} points.', named);
  return html`<div class="row seat-line">
      ${seatChoice(model, seat)}
      <p>
        ${rich(has)}
        <span class="note"
          >${i18n._('Stakes {min}–{max}', { min: figure(min), max: figure(max) })}</span
        >
      </p>
      <p class="visually-hidden" role="status">${stakesInWords(table.values, seat.stakes)}</p>
    </div>
    ${seatButtons(model, seat)}
    <div class="main-bets">${MAIN_BETS.map((bet) => betControl(model, seat, bet))}</div>`;
}

/** They stay in view after being turned off, for as long as one of them has a stake. */
export function sideBets(model: TableModel): TemplateResult | typeof nothing {
  const { seat, table } = model;
  if (!seat || !(table.values.sideBets || SIDE_BETS.some((id) => seat.stakes[id]))) return nothing;
  return html`<details class="side-bets" open>
    <summary>${i18n._('Side bets for seat {seat}', { seat: seat.seat })}</summary>
    <div>${SIDE_BETS.map((bet) => betControl(model, seat, bet))}</div>
  </details>`;
}
