import './five-roads.css';
import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { DERIVED_ROADS, type DerivedRoad, LOOKS_BACK } from '../../../src/roads/derived.ts';
import { type Place, ROWS, streakLengths } from '../../../src/roads/layout.ts';
import { type RoadResult, type Roads, roadsOf } from '../../../src/roads/roads.ts';
import { OUTCOME_NAMES } from '../../../src/rules/coup.ts';
import { counted } from '../../../src/text/numbers.ts';
import { LabElement } from '../element.ts';
import { bead, CELL, derivedMark, ring } from './marks.ts';

const NAMES: Record<keyof Roads, string> = {
  beadPlate: 'Bead Plate',
  bigRoad: 'Big Road',
  bigEyeBoy: 'Big Eye Boy',
  smallRoad: 'Small Road',
  cockroachPig: 'Cockroach Pig',
};

/** Far more than a real shoe needs. A longer record shows its end, and says so. */
const MOST_COLUMNS = 150;

interface Board<Cell> {
  road: keyof Roads;
  about: TemplateResult;
  cells: readonly Cell[];
  draw: (cell: Cell) => SVGTemplateResult;
  /** Cells in a row with the same word are spoken as one streak. */
  word: (cell: Cell) => string;
}

function inWords(words: readonly string[]): string {
  let next = 0;
  const streaks = streakLengths(words).map((length) => `${length} ${words[(next += length) - 1]}`);
  return streaks.join(', ') || 'empty';
}

function board<Cell extends Place>({
  road,
  about,
  cells,
  draw,
  word,
}: Board<Cell>): TemplateResult {
  const end = cells.reduce((most, { column }) => Math.max(most, column + 1), 1);
  const first = Math.max(0, end - MOST_COLUMNS);
  const shown = cells.filter(({ column }) => column >= first);
  const centre = ({ column, row }: Place): string =>
    `translate(${(column - first + 0.5) * CELL} ${(row + 0.5) * CELL})`;
  return html`<figure class="road" data-road=${road}>
    <figcaption>
      <strong>${NAMES[road]}</strong>
      <span class="note">
        ${about} ${first > 0 ? `Only the last ${MOST_COLUMNS} columns are drawn.` : nothing}
      </span>
    </figcaption>
    <div class="road-scroller" role="group" aria-label=${NAMES[road]} tabindex="0">
      <div class="road-paper">
        <svg
          viewBox="0 0 ${(end - first) * CELL} ${ROWS * CELL}"
          role="img"
          aria-label=${inWords(shown.map(word))}
        >
          ${shown.map((cell) => svg`<g transform=${centre(cell)}>${draw(cell)}</g>`)}
        </svg>
      </div>
    </div>
  </figure>`;
}

function sample(mark: SVGTemplateResult): TemplateResult {
  return html`<svg class="road-sample" viewBox="-10 -10 20 20" aria-hidden="true">${mark}</svg>`;
}

function derivedBoard(roads: Roads, road: DerivedRoad): TemplateResult {
  return board({
    road,
    about: html`${counted(LOOKS_BACK[road], 'streak')} back: ${sample(derivedMark(road, 'r'))}
    alike, ${sample(derivedMark(road, 'b'))} unlike.`,
    cells: roads[road],
    draw: ({ mark }) => derivedMark(road, mark),
    word: ({ mark }) => (mark === 'r' ? 'red' : 'blue'),
  });
}

function spoken({ winner, bankerPair, playerPair }: RoadResult): string {
  const pairs = [bankerPair && 'a Banker pair', playerPair && 'a Player pair'].filter(Boolean);
  return OUTCOME_NAMES[winner] + (pairs.length > 0 ? ` with ${pairs.join(' and ')}` : '');
}

/** The five scoreboards of one shoe. Give it a new array when the results change. */
@customElement('five-roads')
export class FiveRoads extends LabElement {
  @property({ attribute: false }) results: readonly RoadResult[] = [];

  protected override updated(): void {
    // After the frame, so that reading a width does not force a layout of its own.
    requestAnimationFrame(() => {
      for (const scroller of this.querySelectorAll('.road-scroller')) {
        scroller.scrollLeft = scroller.scrollWidth;
      }
    });
  }

  protected override render(): TemplateResult {
    const roads = roadsOf(this.results);
    const knowsPairs = this.results.every(({ playerPair }) => playerPair !== undefined);
    const hasPairs = this.results.some(({ playerPair, bankerPair }) => playerPair || bankerPair);
    return html`
      <div class="main-roads">
        ${board({
          road: 'beadPlate',
          about: html`Every coup in order, down each column.`,
          cells: roads.beadPlate,
          draw: bead,
          word: spoken,
        })}
        ${board({
          road: 'bigRoad',
          about: html`A column for each streak. ${sample(ring({ winner: 'tie', ties: 1 }))} is a
            tie. A streak with no room turns right: a <dfn>dragon tail</dfn>.`,
          cells: roads.bigRoad,
          draw: ring,
          word: ({ winner }) => OUTCOME_NAMES[winner],
        })}
      </div>
      <div class="derived-roads">${DERIVED_ROADS.map((road) => derivedBoard(roads, road))}</div>
      <p class="note">
        ${
          knowsPairs || hasPairs
            ? 'A dot marks a hand that began with a pair: Banker’s at the top left, Player’s at the bottom right.'
            : nothing
        }
        The three small roads compare the Big Road with itself a few streaks back: there, red and
        blue mean alike and unlike, not Banker and Player.
      </p>
    `;
  }
}
