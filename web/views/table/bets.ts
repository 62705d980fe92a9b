// The controls for the bets of one of the user's seats.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { BET_IDS, type BetId, MAIN_BETS } from '../../../src/rules/bets.ts';
import { decimalSetting } from '../../../src/settings/kinds.ts';
import { displayOf, Refusal } from '../../../src/settings/setting.ts';
import { CEILING } from '../../../src/systems/plan.ts';
import { betNamed, isOutOfPoints, isSideBet, stakesInWords } from '../../../src/table/betting.ts';
import { fromPoints, pointsText, toPoints } from '../../../src/systems/points.ts';
import { limitsOf } from '../../../src/table/settings.ts';
import { holderOf, ownSeats, type Seat, stakeList, totalStaked } from '../../../src/table/state.ts';
import { quote } from '../../../src/text/quote.ts';
import { colourOf } from '../../kit/colours.ts';
import type { Sitting } from './sitting.ts';

/** Only for reading and writing the field. The table's own limits are the machine's to enforce. */
const stakeText = decimalSetting({
  name: '',
  label: '',
  help: '',
  initial: 0,
  min: 0,
  max: CEILING,
});

/** Raises or lowers a bet by one table minimum. Below that, it is taken back. */
export function nudge(sitting: Sitting, seat: Seat, bet: BetId, by: 1 | -1): void {
  const least = fromPoints(limitsOf(sitting.table.values).min);
  const stake = (seat.stakes[bet] ?? 0) + by * least;
  sitting.choose(seat.seat);
  sitting.act({ type: 'bet', seat: seat.seat, bet, points: stake < least ? 0 : toPoints(stake) });
}

function typed(sitting: Sitting, { seat }: Seat, bet: BetId, text: string): void {
  const points = text.trim() === '' ? 0 : stakeText.parse(text);
  if (points instanceof Refusal) {
    const { name } = betNamed(sitting.table.values, bet);
    const { min, max } = limitsOf(sitting.table.values);
    const range = `from ${displayOf(stakeText, min)} to ${displayOf(stakeText, max)}`;
    sitting.refuseTyped(
      `A bet on ${name} must be ${range} points with at most two decimals, not ${quote(text)}.`,
    );
  } else if (!sitting.act({ type: 'bet', seat, bet, points })) sitting.refuseTyped(sitting.refusal);
}

function betControl(sitting: Sitting, seat: Seat, bet: BetId): TemplateResult {
  const { values, step } = sitting.table;
  const { name, description } = betNamed(values, bet);
  const stake = seat.stakes[bet];
  const odds = isSideBet(bet) ? '' : `${bet === 'tie' ? values.tiePays : 1} to 1`;
  const stepper = (label: string, sign: string, by: 1 | -1): TemplateResult =>
    html`<button
      aria-label="${label} on ${name}"
      aria-disabled=${step > 0}
      @click=${() => nudge(sitting, seat, bet, by)}
    >
      ${sign}
    </button>`;
  return html`<div class="bet ${colourOf(bet)} ${stake ? 'staked' : ''}">
    <p><strong class="coloured">${name}</strong> <span class="note">${odds}</span></p>
    <div class="stepper">
      ${stepper('Less', '−', -1)}
      <input
        type="text"
        inputmode="decimal"
        autocomplete="off"
        placeholder="0"
        aria-label="Points on ${name}"
        ?readonly=${step > 0}
        .value=${live(stake ? displayOf(stakeText, toPoints(stake)) : '')}
        @change=${({ target }: { target: HTMLInputElement }) => typed(sitting, seat, bet, target.value)}
      />
      ${stepper('More', '+', 1)}
    </div>
    ${isSideBet(bet) ? html`<p class="note">${description}</p>` : nothing}
  </div>`;
}

function seatTabs(sitting: Sitting, chosen: Seat): TemplateResult | typeof nothing {
  const own = ownSeats(sitting.table);
  if (own.length < 2) return nothing;
  return html`<div class="row seat-tabs" role="group" aria-label="Whose bets">
    ${own.map(
      ({ seat }) =>
        html`<button
          class="small"
          aria-label="Bet for seat ${seat}"
          aria-pressed=${seat === chosen.seat}
          @click=${() => sitting.choose(seat)}
        >
          ${seat}
        </button>`,
    )}
  </div>`;
}

/** Its buttons stay in place when they do not apply, so that none takes the focus away with it. */
function seatButtons(sitting: Sitting, seat: Seat): TemplateResult {
  const { table } = sitting;
  const button = (
    label: string,
    type: 'repeat' | 'take-back' | 'pass' | 'buy',
    applies: boolean,
  ): TemplateResult =>
    html`<button
      class="small"
      aria-disabled=${!applies || table.step > 0}
      @click=${() => sitting.act({ type, seat: seat.seat })}
    >
      ${label}
    </button>`;
  return html`<div class="row seat-buttons">
    ${
      isOutOfPoints(table, seat)
        ? button('Buy points', 'buy', true)
        : button('Same again', 'repeat', totalStaked(seat.lastStakes) > 0)
    }
    ${button('Take back', 'take-back', totalStaked(seat.stakes) > 0)}
    ${table.values.table === 'mini' ? nothing : button('Pass the shoe', 'pass', seat === holderOf(table))}
  </div>`;
}

export function mainBets(sitting: Sitting): TemplateResult {
  const { seat, table } = sitting;
  if (!seat)
    return html`<p class="seat-line">You are watching. Choose a seat on the table to bet.</p>`;
  const { min, max } = limitsOf(table.values);
  const bets = stakesInWords(table.values, seat.stakes) || 'no bet';
  return html`<div class="seat-line">
      ${seatTabs(sitting, seat)}
      <p>
        <strong>Your seat ${seat.seat}</strong> has ${pointsText(seat.rack)}
        points${seat.owed > 0 ? `, owes ${pointsText(seat.owed)}` : ''}.
        <span class="note"
          >Limits ${pointsText(fromPoints(min))}–${pointsText(fromPoints(max))}</span
        >
      </p>
      <p class="visually-hidden" role="status">Seat ${seat.seat}: ${bets}.</p>
    </div>
    ${seatButtons(sitting, seat)}
    <div class="main-bets">${MAIN_BETS.map((bet) => betControl(sitting, seat, bet))}</div>`;
}

/** They stay in view after being turned off, for as long as one of them has a stake. */
export function sideBets(sitting: Sitting): TemplateResult | typeof nothing {
  const { seat, table } = sitting;
  if (!seat) return nothing;
  if (!table.values.sideBets && !stakeList(seat.stakes).some(([id]) => isSideBet(id)))
    return nothing;
  return html`<details class="side-bets" open>
    <summary>Side bets for seat ${seat.seat}</summary>
    <div>${BET_IDS.filter(isSideBet).map((bet) => betControl(sitting, seat, bet))}</div>
  </details>`;
}
