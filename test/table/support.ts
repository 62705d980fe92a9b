import { cardOf } from '../../src/rules/cards.ts';
import { playCoup, winnerOf } from '../../src/rules/coup.ts';
import { PUNTO_BANCO } from '../../src/rules/drawing.ts';
import { readSettings } from '../../src/settings/schema.ts';
import { act, openTable } from '../../src/table/machine.ts';
import { refusalInWords } from '../../src/table/refusals.ts';
import { restOfShoe } from '../../src/table/rest-of-shoe.ts';
import { tableSchema } from '../../src/table/settings.ts';
import { shoeAt } from '../../src/table/shoe.ts';
import { callInWords } from '../../src/table/wording.ts';

export const POINT = 1e6;

/** A table from a link's settings, with no computer players unless it asks for them. */
export function tableOf(query = '') {
  const texts = {
    seed: 'table',
    computers: '0',
    ...Object.fromEntries(new URLSearchParams(query)),
  };
  const { values, problems } = readSettings(tableSchema, texts);
  if (problems.length > 0) throw new Error(problems[0].message(({ name }) => name));
  return openTable(values);
}

/** A table whose shoe starts with these results, such as `BTP`. */
export function tableDealing(results, query = '') {
  for (let shoe = 1; ; shoe++) {
    const table = tableOf(`${query}&shoe=${shoe}`);
    const letters = shoeAt(table).coups.map((coup) => winnerOf(coup)[0].toUpperCase());
    if (letters.join('').startsWith(results)) return table;
  }
}

/** Takes actions that must be allowed. */
export function play(table, ...actions) {
  for (const action of actions) {
    const acted = act(table, action);
    if (acted.refusal) throw new Error(acted.refusal.code);
    table = acted.table;
  }
  return table;
}

export const said = ({ calls, values }) => calls.map((call) => callInWords(call, values)).join(' ');

/** Why an action is refused, in words, if it is. */
export function whyNot(table, action) {
  const { refusal } = act(table, action);
  return refusal && refusalInWords(refusal, table.values);
}

/** Deals to the end of the shoe. */
export function finish(table) {
  const coups = restOfShoe(table);
  for (;;) {
    const { done, value } = coups.next();
    if (done) return value.table;
  }
}

export const bet = (seat, id, points) => ({ type: 'bet', seat, bet: id, points });
export const sit = (seat, system = null) => ({ type: 'sit', seat, system });
export const pass = (seat) => ({ type: 'pass', seat });
export const COUP = { type: 'coup' };
export const CARD = { type: 'card' };

/** The coup dealt from these ranks, all spades. */
export function coupOf(ranks) {
  return playCoup(
    [...ranks].map((rank) => cardOf(rank, 'S')),
    0,
    PUNTO_BANCO,
  );
}
