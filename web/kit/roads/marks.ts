// The marks of the five roads, each drawn about the centre of a cell 20 units wide. Colour is never
// the only sign: beads and rings have letters, and a derived road's blue marks have their own shape.

import { nothing, svg, type SVGTemplateResult } from 'lit';
import type { DerivedRoad, Mark } from '../../../src/roads/derived.ts';
import type { BigRoadCell, RoadResult } from '../../../src/roads/roads.ts';
import { OUTCOME_LETTERS } from '../letters.ts';

export const CELL = 20;

function pairDots({ bankerPair, playerPair }: RoadResult): SVGTemplateResult {
  return svg`${bankerPair ? svg`<circle class="pair banker" cx="-6.5" cy="-6.5" r="3" />` : nothing}
    ${playerPair ? svg`<circle class="pair player" cx="6.5" cy="6.5" r="3" />` : nothing}`;
}

export function bead(result: RoadResult): SVGTemplateResult {
  return svg`<g class="bead ${result.winner}">
    <circle r="8.5" /><text y="3.9">${OUTCOME_LETTERS[result.winner]}</text>
  </g>${pairDots(result)}`;
}

export function ring(cell: Omit<BigRoadCell, 'column' | 'row'>): SVGTemplateResult {
  const { winner, ties } = cell;
  // The stroke is broken in the middle, to leave the letter legible.
  const stroke = winner === 'tie' ? 'M-8 8 8-8' : 'M-8.5 8.5-4 4M4-4 8.5-8.5';
  return svg`${
    winner === 'tie'
      ? nothing
      : svg`<g class="ring ${winner}">
          <circle r="7.5" /><text y="3.2">${OUTCOME_LETTERS[winner]}</text>
        </g>`
  }
    ${ties > 0 ? svg`<path class="stroke tie" d=${stroke} />` : nothing}${pairDots(cell)}
    ${ties > 1 ? svg`<text class="tie-count tie" x="6.5" y="-2">${ties}</text>` : nothing}`;
}

const CIRCLE = 'M-6.5 0a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0';
const DIAMOND = 'M0-7.5 7.5 0 0 7.5-7.5 0z';

const DERIVED_SHAPES: Record<DerivedRoad, Record<Mark | 'style', string>> = {
  bigEyeBoy: { style: 'stroke', r: CIRCLE, b: DIAMOND },
  smallRoad: { style: 'solid', r: CIRCLE, b: DIAMOND },
  cockroachPig: { style: 'stroke', r: 'M-6 6 6-6', b: 'M-6-6 6 6' },
};

export function derivedMark(road: DerivedRoad, mark: Mark): SVGTemplateResult {
  const shapes = DERIVED_SHAPES[road];
  return svg`<path class="${shapes.style} ${mark === 'r' ? 'banker' : 'player'}" d=${shapes[mark]} />`;
}
