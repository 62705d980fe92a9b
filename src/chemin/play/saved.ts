// A game as it is stored. No card is in it: they follow from the seed.

import { among, flag, listOf, natural, savedSettings, shape, text } from '../../settings/saved.ts';
import { writeSettings } from '../../settings/schema.ts';
import { USUAL_CUT } from '../choices.ts';
import { waitsForPerson } from './computer.ts';
import { seatNames, setupSchema } from './setup.ts';
import {
  allPoints,
  cardsAreOut,
  FULL_SHOE,
  hasNatural,
  newTable,
  roomIn,
  stakedOn,
  STAGES,
  type Table,
} from './table.ts';

export function writeTable(table: Table): object {
  return { ...table, setup: writeSettings(setupSchema, table.setup) };
}

const hasTableShape = shape({
  stage: among(STAGES),
  turn: natural,
  banker: natural,
  holder: natural,
  points: listOf(natural),
  stakes: listOf(natural),
  bank: natural,
  house: natural,
  shoe: natural,
  dealt: natural,
  playerDrew: flag,
  bankerDrew: flag,
  coups: natural,
  moves: natural,
  log: listOf(text),
});

/** Whether play could have led here, as far as going on depends on it. */
function canGoOn(table: Table): boolean {
  const { stage, turn, banker, holder, dealt, playerDrew, bankerDrew } = table;
  const moving = stage === 'player' || stage === 'banker';
  const left = FULL_SHOE.length - dealt;
  const seats = seatNames(table.setup).length;
  return (
    table.points.length === seats &&
    table.stakes.length === seats &&
    Math.max(turn, banker, holder) < seats &&
    (stage === 'over' || (stage === 'stakes' || stage === 'player') === (turn !== banker)) &&
    allPoints(table) === allPoints(newTable(table.setup)) &&
    roomIn(table) >= 0 &&
    (stage === 'offer' ? table.bank === 0 : stage === 'stakes' || moving === stakedOn(table) > 0) &&
    (cardsAreOut(table) ? left > USUAL_CUT : left >= 0 && !playerDrew && !bankerDrew) &&
    !(moving && hasNatural(table)) &&
    waitsForPerson(table)
  );
}

/** Undefined means damaged. */
export function readTable(data: unknown): Table | undefined {
  if (!hasTableShape(data)) return undefined;
  const saved = data as Table;
  const setup = savedSettings(setupSchema, saved.setup);
  if (!setup) return undefined;
  const table = { ...saved, setup };
  return canGoOn(table) ? table : undefined;
}
