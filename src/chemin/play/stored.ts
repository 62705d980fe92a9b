// A game as it is stored. No card is in it: they follow from the seed.

import * as v from 'valibot';
import { writeSettings } from '../../settings/schema.ts';
import { natural, storedSentences, storedSettings } from '../../settings/stored.ts';
import { USUAL_CUT } from '../choices.ts';
import { waitsForPerson } from './computer.ts';
import { eventSchema } from './events.ts';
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
  type CheminTable,
} from './table.ts';

export const GAME_VERSION = 2;

export function writeTable(table: CheminTable): object {
  return { ...table, setup: writeSettings(setupSchema, table.setup) };
}

const common = {
  setup: storedSettings(setupSchema),
  stage: v.picklist(STAGES),
  turn: natural,
  banker: natural,
  holder: natural,
  points: v.array(natural),
  stakes: v.array(natural),
  bank: natural,
  house: natural,
  shoe: natural,
  dealt: natural,
  playerDrew: v.boolean(),
  bankerDrew: v.boolean(),
  coups: natural,
  moves: natural,
};

const version2 = v.object({ ...common, banco: v.boolean(), log: v.array(eventSchema) });

/** Version 1 knew of Banco only by its English log: the line before the latest deal. */
const version1 = v.pipe(
  v.object({ ...common, log: storedSentences }),
  v.transform((table) => {
    const lines = table.log.map(({ text }) => text).reverse();
    const dealtAt = lines.findIndex((line) => line.endsWith(' took Player’s cards.'));
    const before = lines.slice(dealtAt + 1).find((line) => !line.startsWith('The stop card'));
    return { ...table, banco: dealtAt >= 0 && (before?.includes(' called Banco for ') ?? false) };
  }),
);

/** Whether play could have led here, as far as going on depends on it. */
function canGoOn(table: CheminTable): boolean {
  const { stage, turn, banker, holder, dealt, playerDrew, bankerDrew } = table;
  const moving = stage === 'player' || stage === 'banker';
  const left = FULL_SHOE.length - dealt;
  const seats = seatNames(table.setup).length;
  return (
    table.points.length === seats &&
    table.stakes.length === seats &&
    Math.max(
      turn,
      banker,
      holder,
      ...table.log.map((event) => ('seat' in event ? event.seat : 0)),
    ) < seats &&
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
export function readTable(data: unknown, version = GAME_VERSION): CheminTable | undefined {
  const { success, output: table } = v.safeParse(version === 1 ? version1 : version2, data);
  return success && canGoOn(table) ? table : undefined;
}
