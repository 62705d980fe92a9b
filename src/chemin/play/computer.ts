// The computer players. Their draws follow the equilibrium, and their stakes are random.

import { keyOf, type Random, randomFor } from '../../reference/random.ts';
import {
  firstSituation,
  type Move,
  playerChance,
  type Rules,
  type Strategies,
  USUAL_DECKS,
} from '../choices.ts';
import type { Variant } from '../payoffs.ts';
import type { Solution } from '../solution.ts';
import { type Action, wholePoints } from './actions.ts';
import { act, type Acted } from './croupier.ts';
import { type Sight, sightOf } from './sight.ts';
import { coupIsOver, isComputer, LEAST_STAKE, roomIn, type CheminTable } from './table.ts';

const DECLINES = 1 / 6;
const CALLS_BANCO = 1 / 5;
const WITHDRAWS = 1 / 3;
/** The parts of its points that a computer will put in a bank or a stake, and risk on Banco. */
const USUAL_RISK = 0.1;
const BANCO_RISK = 0.25;

/** The game that is played: six decks, with Banker seeing the cards. */
export function playedVariant(rules: Rules): Variant {
  return { decks: USUAL_DECKS, sees: 'cards', rules };
}

/** How the computers play, from that game's solution. */
export function soundStrategies({ sees, player, banker }: Solution): Strategies {
  return { sees, player: player.value, banker: banker.map(({ value }) => value) };
}

/** It is given a sight and not the table, so it cannot look at a card that is face down. */
function moveOn({ side, values, total, third }: Sight, sound: Strategies, random: Random): Move {
  const { sees, player, banker } = sound;
  const chance =
    side === 'player' ? playerChance(total, player) : banker[firstSituation(sees, values) + third];
  return random.fraction() < chance ? 'draw' : 'stand';
}

function stakeOf(table: CheminTable, random: Random): Action {
  const inHand = table.points[table.turn];
  if (table.bank <= BANCO_RISK * inHand && random.fraction() < CALLS_BANCO)
    return { kind: 'banco' };
  const room = roomIn(table);
  if (room < LEAST_STAKE) return { kind: 'pass' };
  // From a sixth to a half of the bank, which usually leaves room for the seats to come.
  const wanted = (table.bank * (1 + 2 * random.fraction())) / 6;
  return { kind: 'stake', points: wholePoints(Math.min(wanted, room, USUAL_RISK * inHand)) };
}

export function computerAction(table: CheminTable, sound: Strategies): Action {
  const { stage, setup } = table;
  const random = randomFor(keyOf(setup.seed), 0, table.moves, 'choices');
  switch (stage) {
    case 'offer':
      if (random.fraction() < DECLINES) return { kind: 'decline' };
      return { kind: 'bank', points: wholePoints(USUAL_RISK * table.points[table.turn]) };
    case 'stakes':
      return stakeOf(table, random);
    case 'player':
    case 'banker':
      return { kind: moveOn(sightOf(table, stage), sound, random) };
    case 'won':
      return { kind: random.fraction() < WITHDRAWS ? 'withdraw' : 'keep' };
    default:
      return { kind: 'next' };
  }
}

/** The game waits at a person's turn, and at the end of every coup so that it can be seen. */
export function waitsForPerson(table: CheminTable): boolean {
  return table.stage === 'over' || coupIsOver(table) || !isComputer(table, table.turn);
}

/** A person's action, and all that the computers do after it. */
export function play(before: CheminTable, action: Action, sound: Strategies): Acted {
  const computerWon = before.stage === 'won' && isComputer(before, before.banker);
  if (computerWon && action.kind !== 'next') {
    return { table: before, refusal: { code: 'out-of-turn', stage: 'settled' } };
  }
  let acted = act(before, computerWon ? computerAction(before, sound) : action);
  while (!acted.refusal && !waitsForPerson(acted.table)) {
    acted = act(acted.table, computerAction(acted.table, sound));
  }
  return acted;
}
