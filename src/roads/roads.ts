import { type Coup, type Outcome, winnerOf } from '../rules/coup.ts';
import { codeOf, pairingOfCode, PAIRINGS } from '../rules/finals.ts';
import { derivedMarks, type DerivedRoad, type Mark } from './derived.ts';
import { type Place, placeStreaks, ROWS } from './layout.ts';

/** What a scoreboard knows of a coup. A record without cards has no pairs. */
export interface RoadResult {
  winner: Outcome;
  playerPair?: boolean;
  bankerPair?: boolean;
}

export type Bead = RoadResult & Place;
/** Its winner is `tie` only while the shoe has had nothing else. */
export type BigRoadCell = Bead & { ties: number };
type DerivedCell = Place & { mark: Mark };

export interface Roads extends Record<DerivedRoad, DerivedCell[]> {
  beadPlate: Bead[];
  bigRoad: BigRoadCell[];
}

export function roadResultOf(coup: Coup): RoadResult {
  const { player, banker } = PAIRINGS[pairingOfCode(codeOf(coup))];
  return { winner: winnerOf(coup), playerPair: player !== 'none', bankerPair: banker !== 'none' };
}

function beadPlate(results: readonly RoadResult[]): Bead[] {
  return results.map(({ winner, playerPair, bankerPair }, index) => ({
    winner,
    playerPair,
    bankerPair,
    column: Math.floor(index / ROWS),
    row: index % ROWS,
  }));
}

/** A tie, with any pairs, marks the cell before it. Ties at the start mark the first cell. */
function bigRoad(results: readonly RoadResult[]): BigRoadCell[] {
  const cells: Omit<BigRoadCell, keyof Place>[] = [];
  for (const { winner, playerPair, bankerPair } of results) {
    let cell = cells.at(-1);
    if (!cell || (winner !== 'tie' && cell.winner !== 'tie')) {
      cells.push((cell = { winner, ties: 0 }));
    }
    if (winner === 'tie') cell.ties++;
    else cell.winner = winner;
    cell.playerPair ||= playerPair;
    cell.bankerPair ||= bankerPair;
  }
  const places = placeStreaks(cells.map(({ winner }) => winner));
  return cells.map((cell, index) => ({ ...cell, ...places[index] }));
}

/** The five scoreboards of one shoe, laid out on grids of six rows. */
export function roadsOf(results: readonly RoadResult[]): Roads {
  const winners = results.map(({ winner }) => winner);
  const derived = (road: DerivedRoad): DerivedCell[] => {
    const marks = derivedMarks(winners, road);
    return placeStreaks(marks).map((place, index) => ({ ...place, mark: marks[index] }));
  };
  return {
    beadPlate: beadPlate(results),
    bigRoad: bigRoad(results),
    bigEyeBoy: derived('bigEyeBoy'),
    smallRoad: derived('smallRoad'),
    cockroachPig: derived('cockroachPig'),
  };
}
