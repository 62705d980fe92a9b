import { html, nothing, type TemplateResult } from 'lit';
import {
  allPoints,
  cardsAreOut,
  coupIsOver,
  isComputer,
  isOut,
  netOf,
  seatName,
  type CheminTable,
} from '../../../../src/chemin/play/table.ts';
import { eventInWords } from '../../../../src/chemin/play/wording.ts';
import { PARTY_NAMES } from '../../../../src/chemin/wording.ts';
import { OUTCOME_NAMES } from '../../../../src/rules/coup.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { gainText, pointsText } from '../../../../src/text/points.ts';
import { scrollingTable } from '../../../kit/data-table.ts';

function roleOf(table: CheminTable, seat: number): TemplateResult | typeof nothing {
  const tag = (side: string, text: string): TemplateResult =>
    html`<span class="chemin-tag coloured ${side}">${text}</span>`;
  if (seat === table.banker && table.stage !== 'offer' && table.stage !== 'over')
    return tag('banker', OUTCOME_NAMES.banker);
  if (seat === table.holder && cardsAreOut(table)) return tag('player', OUTCOME_NAMES.player);
  return isOut(table, seat) ? tag('', i18n._('Out')) : nothing;
}

function seatRow(table: CheminTable, seat: number): (string | TemplateResult)[] {
  const atRisk = seat === table.banker ? table.bank : table.stakes[seat];
  const acting = seat === table.turn && !coupIsOver(table) && table.stage !== 'over';
  return [
    html`<bdi aria-current=${acting} translate="no">${seatName(table, seat)}</bdi>
      ${isComputer(table, seat) ? html`<span class="note">${i18n._('computer')}</span>` : nothing}
      ${roleOf(table, seat)}`,
    pointsText(table.points[seat]),
    atRisk > 0 ? pointsText(atRisk) : '–',
    gainText(netOf(table, seat)),
  ];
}

export function seats(table: CheminTable): TemplateResult {
  const head = [i18n._('Seat'), i18n._('In hand'), i18n._('Bank or stake'), i18n._('Gain')];
  const house = [PARTY_NAMES.house, pointsText(table.house), '–', gainText(table.house)];
  const rows = [...table.points.map((_, seat) => seatRow(table, seat)), house];
  return html`<div class="chemin-seats unbounded">
      ${scrollingTable(i18n._('Seats'), { head, rows })}
    </div>
    <p class="note">
      ${i18n._('Each seat has the next on its right. Points only change hands: there are {points} in all.', { points: pointsText(allPoints(table)) })}
    </p>`;
}

export function events(table: CheminTable): TemplateResult {
  return html`<h2 id="chemin-events">${i18n._('What happened, latest first')}</h2>
    <ol class="chemin-log plain note" aria-labelledby="chemin-events" tabindex="0">
      ${table.log.length === 0 ? html`<li>${i18n._('Nothing has been dealt yet.')}</li>` : nothing}
      ${table.log.map((event) => html`<li>${eventInWords(event, table)}</li>`).reverse()}
    </ol>`;
}
