import { nothing, svg, type SVGTemplateResult } from 'lit';
import { MAIN_BETS } from '../../../../src/rules/bets.ts';
import { type Outcome, OUTCOME_NAMES } from '../../../../src/rules/coup.ts';
import { toPoints } from '../../../../src/rules/points.ts';
import { TABLES } from '../../../../src/table/settings.ts';
import { holderOf, type Seat, seatAt, type Table } from '../../../../src/table/state.ts';
import { occupantName, stakesInWords } from '../../../../src/table/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { compact } from '../../../../src/text/numbers.ts';
import { gainText, pointsText } from '../../../../src/text/points.ts';
import { move, partButton, type Scene, SHOE_ICON } from './drawn-parts.ts';
import type { Edge, Layout, Point } from './geometry.ts';
import { OUTCOME_LETTERS } from '../../../kit/letters.ts';

function spoken(table: Table, number: number, seat?: Seat): string {
  if (!seat) return i18n._('Seat {seat}, empty', { seat: number });
  const named = {
    seat: number,
    name: occupantName(seat),
    bets: stakesInWords(table.values, seat.stakes),
  };
  return seat === holderOf(table)
    ? i18n._('Seat {seat}, {name}: {bets}; holds the shoe', named)
    : i18n._('Seat {seat}, {name}: {bets}', named);
}

function areaText(narrow: boolean, bet: Outcome, stake?: number): string {
  if (!stake) return narrow ? OUTCOME_LETTERS[bet] : OUTCOME_NAMES[bet];
  return narrow ? compact(toPoints(stake)) : `${OUTCOME_LETTERS[bet]} ${pointsText(stake)}`;
}

/** What the seat gained, after commission, in the coup whose cards lie on the table. */
function latestGain(table: Table, number: number): number | undefined {
  if (table.step > 0 || table.dealt === 0) return undefined;
  const play = table.history.at(-1)?.plays.find(({ seat }) => seat === number);
  return play?.net;
}

function disc({ disc, narrow }: Layout, number: number, own: boolean): SVGTemplateResult {
  const named = own && !narrow;
  return svg`<circle class="plate" r=${named ? disc + 3 : disc} />
    <text class="number" y=${named ? -6 : 0}>${number}</text>
    ${named ? svg`<text class="you" y="7.5">${i18n._('You')}</text>` : nothing}`;
}

/** It hangs on the holder's own disc, since the neighbours' gains fill the gaps between seats. */
function shoeBadge({ disc }: Layout, seat: Point): SVGTemplateResult {
  const corner = { x: seat.x - 0.6 * disc, y: seat.y + 0.85 * disc };
  return svg`<g aria-hidden="true" pointer-events="none" transform="${move(corner)} scale(0.65)">${SHOE_ICON}</g>`;
}

/** Every seat, with its three betting areas. `raise` is a press on an area of the user's. */
export function drawnSeats(
  scene: Scene,
  edge: Edge,
  raise: (seat: Seat, bet: Outcome) => void,
): SVGTemplateResult[] {
  const { table, layout } = scene;
  const numbers = TABLES[table.values.table].seats;
  return numbers.map((number, index) => {
    const seat = seatAt(table, number);
    const along = (part: number): number => (index + part) / numbers.length;
    const outside = -layout.disc - (layout.narrow ? 1 : 5);
    const kind = seat ? (seat.system ? 'computer' : 'own') : 'empty';
    const holds = number === holderOf(table)?.seat;
    const area = (bet: Outcome, row: number): SVGTemplateResult => {
      const outer = layout.rim + row * layout.band;
      const middle = edge.at(along(0.5), outer + layout.band / 2);
      const press = (): void => {
        // On a phone an area is too small to be pressed on purpose.
        if (seat && !seat.system && !layout.narrow) raise(seat, bet);
        else scene.inspect(number);
      };
      return svg`<g class="area ${bet} ${seat?.stakes[bet] ? 'staked' : ''}" @click=${press}>
        <path d=${edge.area(along(0), along(1), outer, outer + layout.band)} />
        <text transform="${move(middle)} rotate(${middle.tilt})">
          ${areaText(layout.narrow, bet, seat?.stakes[bet])}
        </text>
      </g>`;
    };
    const gain = layout.narrow ? undefined : latestGain(table, number);
    // How far along its place, from the seat, the gain is written. Mini-baccarat's places are wider.
    const beside = table.values.table === 'mini' ? 0.28 : 0.46;
    return svg`<g class="place ${kind} ${holds ? 'holder' : ''}">
      <g aria-hidden="true">
        ${MAIN_BETS.map(area)}
        ${
          gain === undefined
            ? nothing
            : svg`<text class="gain" transform=${move(edge.at(along(0.5 + beside), outside - 2))}>
                ${gainText(gain)}
              </text>`
        }
      </g>
      ${partButton(
        scene,
        number,
        edge.at(along(0.5), outside),
        disc(layout, number, kind === 'own'),
        spoken(table, number, seat),
      )}
      ${holds ? shoeBadge(layout, edge.at(along(0.5), outside)) : nothing}
    </g>`;
  });
}
