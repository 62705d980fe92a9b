import './five-roads.css';
import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { DERIVED_ROADS, type DerivedRoad, LOOKS_BACK } from '../../../src/roads/derived.ts';
import { type Place, ROWS, streakLengths } from '../../../src/roads/layout.ts';
import { type RoadResult, type Roads, roadsOf } from '../../../src/roads/roads.ts';
import { OUTCOME_NAMES } from '../../../src/rules/coup.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { LabElement } from '../element.ts';
import { rich } from '../rich.ts';
import { bead, CELL, derivedMark, ring } from './marks.ts';

const NAMES: Record<keyof Roads, string> = {
  beadPlate: i18n._('Bead Plate'),
  bigRoad: i18n._('Big Road'),
  bigEyeBoy: i18n._('Big Eye Boy'),
  smallRoad: i18n._('Small Road'),
  cockroachPig: i18n._('Cockroach Pig'),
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
  const streaks = streakLengths(words).map(
    (length) => `${length} × ${words[(next += length) - 1]}`,
  );
  return streaks.join(', ') || i18n._('empty');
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
        ${about}
        ${first > 0 ? i18n._('Only the last {n} columns are drawn.', { n: MOST_COLUMNS }) : nothing}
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
    about: rich(
      i18n._('{n, plural, one {# streak} other {# streaks}} back: <red/> alike, <blue/> unlike.', {
        n: LOOKS_BACK[road],
      }),
      { red: sample(derivedMark(road, 'r')), blue: sample(derivedMark(road, 'b')) },
    ),
    cells: roads[road],
    draw: ({ mark }) => derivedMark(road, mark),
    word: ({ mark }) => (mark === 'r' ? i18n._('alike') : i18n._('unlike')),
  });
}

function spoken({ winner, bankerPair, playerPair }: RoadResult): string {
  const pairs = [bankerPair && i18n._('Banker Pair'), playerPair && i18n._('Player Pair')];
  return [OUTCOME_NAMES[winner], ...pairs].filter(Boolean).join(' + ');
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
          about: html`${i18n._('Every coup in order, down each column.')}`,
          cells: roads.beadPlate,
          draw: bead,
          word: spoken,
        })}
        ${board({
          road: 'bigRoad',
          about: rich(
            i18n._(
              'A column for each streak. <tie/> is a tie. A streak with no room turns right: a <i>dragon tail</i>.',
            ),
            { tie: sample(ring({ winner: 'tie', ties: 1 })) },
          ),
          cells: roads.bigRoad,
          draw: ring,
          word: ({ winner }) => OUTCOME_NAMES[winner],
        })}
      </div>
      <div class="derived-roads">${DERIVED_ROADS.map((road) => derivedBoard(roads, road))}</div>
      <p class="note">
        ${
          knowsPairs || hasPairs
            ? i18n._(
                'A dot marks a hand that began with a pair: Banker’s at the top left, Player’s at the bottom right.',
              )
            : nothing
        }
        ${i18n._('The three small roads compare the Big Road with itself a few streaks back: there, red and blue mean alike and unlike, not Banker and Player.')}
      </p>
    `;
  }
}
