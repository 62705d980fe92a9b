// A game as it is stored. No card is in it: they follow from the seed.

import { readSettings, writeSettings } from '../../settings/schema.ts';
import { USUAL_CUT } from '../choices.ts';
import { waitsForPerson } from './computer.ts';
import { setupSchema } from './setup.ts';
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

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}

function isWhole(value: unknown): boolean {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** Whether a stored field is of the same kind as a new game's. */
function isLike(value: unknown, model: unknown): boolean {
  if (!Array.isArray(model)) {
    return typeof model === 'number' ? isWhole(value) : typeof value === typeof model;
  }
  if (!Array.isArray(value)) return false;
  return model.length === 0
    ? value.every(isText)
    : value.length === model.length && value.every(isWhole);
}

/** Whether play could have led here, as far as going on depends on it. */
function canGoOn(table: Table): boolean {
  const { stage, turn, banker, holder, dealt, playerDrew, bankerDrew } = table;
  const moving = stage === 'player' || stage === 'banker';
  const left = FULL_SHOE.length - dealt;
  return (
    STAGES.includes(stage) &&
    Math.max(turn, banker, holder) < table.points.length &&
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
  if (!isRecord(data) || !isRecord(data.setup) || !isText(data.setup.seed)) return undefined;
  if (!Object.values(data.setup).every(isText)) return undefined;
  const { values: setup, problems } = readSettings(
    setupSchema,
    data.setup as Record<string, string>,
  );
  const model = Object.entries(newTable(setup));
  if (problems.length > 0 || !model.every(([key, like]) => isLike(data[key], like)))
    return undefined;
  const table = { ...Object.fromEntries(model.map(([key]) => [key, data[key]])), setup } as Table;
  return canGoOn(table) ? table : undefined;
}
