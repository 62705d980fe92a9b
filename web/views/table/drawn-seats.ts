import { nothing, svg, type SVGTemplateResult } from 'lit';
import { MAIN_BETS } from '../../../src/rules/bets.ts';
import { type Outcome, OUTCOME_NAMES } from '../../../src/rules/coup.ts';
import { stakesInWords } from '../../../src/table/betting.ts';
import { gainText, pointsText, toPoints } from '../../../src/systems/points.ts';
import { TABLES } from '../../../src/table/settings.ts';
import { holderOf, nameOf, type Seat, seatAt, type Table } from '../../../src/table/state.ts';
import { compact } from '../../../src/text/numbers.ts';
import { move, partButton, type Scene, SHOE_ICON } from './drawn-parts.ts';
import type { Edge, Plan } from './geometry.ts';

function spoken(table: Table, number: number, seat?: Seat): string {
  if (!seat) return `Seat ${number}, empty`;
  const bets = stakesInWords(table.values, seat.stakes) || 'no bet';
  return `Seat ${number}, ${nameOf(seat)}: ${bets}${seat === holderOf(table) ? '; holds the shoe' : ''}`;
}

function areaText(narrow: boolean, bet: Outcome, stake?: number): string {
  const name = OUTCOME_NAMES[bet];
  if (!stake) return narrow ? name[0] : name;
  return narrow ? compact(toPoints(stake)) : `${name[0]} ${pointsText(stake)}`;
}

/** What the seat gained in the coup whose cards are lying on the table. */
function latestGain(table: Table, number: number): number | undefined {
  if (table.step > 0 || table.dealt === 0) return undefined;
  const play = table.history.at(-1)?.plays.find(({ seat }) => seat === number);
  return play && play.net + play.commission;
}

function disc({ disc, narrow }: Plan, number: number, own: boolean): SVGTemplateResult {
  const named = own && !narrow;
  return svg`<circle class="plate" r=${named ? disc + 2 : disc} />
    <text class="number" y=${named ? -4 : 0}>${number}</text>
    ${named ? svg`<text class="you" y="8">you</text>` : nothing}`;
}

/** Every seat, with its three betting areas. `raise` is a press on an area of the user's. */
export function drawnSeats(
  scene: Scene,
  edge: Edge,
  raise: (seat: Seat, bet: Outcome) => void,
): SVGTemplateResult[] {
  const { table, plan } = scene;
  const numbers = TABLES[table.values.table].seats;
  return numbers.map((number, index) => {
    const seat = seatAt(table, number);
    const along = (part: number): number => (index + part) / numbers.length;
    const outside = -plan.disc - (plan.narrow ? 1 : 5);
    const kind = seat ? (seat.system ? 'computer' : 'own') : 'empty';
    const holds = number === holderOf(table)?.seat;
    const area = (bet: Outcome, row: number): SVGTemplateResult => {
      const outer = plan.rim + row * plan.band;
      const middle = edge.at(along(0.5), outer + plan.band / 2);
      const press = (): void => {
        // On a phone an area is too small to be pressed on purpose.
        if (seat && !seat.system && !plan.narrow) raise(seat, bet);
        else scene.inspect(number);
      };
      return svg`<g class="area ${bet} ${seat?.stakes[bet] ? 'staked' : ''}" @click=${press}>
        <path d=${edge.area(along(0), along(1), outer, outer + plan.band)} />
        <text transform="${move(middle)} rotate(${middle.tilt})">
          ${areaText(plan.narrow, bet, seat?.stakes[bet])}
        </text>
      </g>`;
    };
    const gain = plan.narrow ? undefined : latestGain(table, number);
    const beside = numbers.length > 7 ? 0.36 : 0.22;
    return svg`<g class="place ${kind} ${holds ? 'holder' : ''}">
      <g aria-hidden="true">
        ${MAIN_BETS.map(area)}
        ${
          holds
            ? svg`<g transform="${move(edge.at(along(0.5 - (plan.narrow ? 1.25 : 0.9) * beside), outside))}
                scale(${plan.narrow ? 0.75 : 1})">${SHOE_ICON}</g>`
            : nothing
        }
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
        disc(plan, number, kind === 'own'),
        spoken(table, number, seat),
      )}
    </g>`;
  });
}
