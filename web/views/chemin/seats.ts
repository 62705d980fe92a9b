import { html, nothing, type TemplateResult } from 'lit';
import {
  allPoints,
  cardsAreOut,
  coupIsOver,
  isComputer,
  isOut,
  netOf,
  seatName,
  type Table,
} from '../../../src/chemin/play/table.ts';
import { gainText, pointsText } from '../../../src/systems/points.ts';

function roleOf(table: Table, seat: number): TemplateResult | typeof nothing {
  const tag = (side: string, text: string): TemplateResult =>
    html`<span class="chemin-tag coloured ${side}">${text}</span>`;
  if (seat === table.banker && table.stage !== 'offer' && table.stage !== 'over') {
    return tag('banker', 'Banker');
  }
  if (seat === table.holder && cardsAreOut(table)) return tag('player', 'Player');
  return isOut(table, seat) ? tag('', 'Out') : nothing;
}

function seatRow(table: Table, seat: number): TemplateResult {
  const atRisk = seat === table.banker ? table.bank : table.stakes[seat];
  const acting = seat === table.turn && !coupIsOver(table) && table.stage !== 'over';
  return html`<tr aria-current=${acting}>
    <th scope="row">
      <bdi>${seatName(table, seat)}</bdi>
      ${isComputer(table, seat) ? html`<span class="note">computer</span>` : nothing}
      ${roleOf(table, seat)}
    </th>
    <td>${pointsText(table.points[seat])}</td>
    <td>${atRisk > 0 ? pointsText(atRisk) : '–'}</td>
    <td>${gainText(netOf(table, seat))}</td>
  </tr>`;
}

export function seats(table: Table): TemplateResult {
  return html`<div class="scroller chemin-seats" role="group" aria-label="Seats" tabindex="0">
      <table class="data">
        <thead>
          <tr>
            <th scope="col">Seat</th>
            <th scope="col">In hand</th>
            <th scope="col">Bank or stake</th>
            <th scope="col">Gain</th>
          </tr>
        </thead>
        <tbody>
          ${table.points.map((_, seat) => seatRow(table, seat))}
          <tr>
            <th scope="row">The house <span class="note">${table.setup.commission}% cut</span></th>
            <td>${pointsText(table.house)}</td>
            <td>–</td>
            <td>${gainText(table.house)}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="note">
      Each seat has the next on its right. Points only change hands: there are
      ${pointsText(allPoints(table))} in all.
    </p>`;
}

export function events({ log }: Table): TemplateResult {
  return html`<h2 id="chemin-events">What happened, latest first</h2>
    <ol class="chemin-log" aria-labelledby="chemin-events" tabindex="0">
      ${log.length === 0 ? html`<li class="note">Nothing yet.</li>` : nothing}
      ${[...log].reverse().map((line) => html`<li>${line}</li>`)}
    </ol>`;
}
