// What the caller says, as events. They are stored with the table, and `wording.ts` words them.

import * as v from 'valibot';
import { BET_IDS } from '../rules/bets.ts';
import { DECK } from '../rules/cards.ts';
import { STOOD } from '../rules/drawing.ts';
import { natural, sentenceEvent, storedCoup, storedHand, whole } from '../settings/stored.ts';

/** Who handles cards: a seat, by its number, or one of the staff. */
const handler = v.union([natural, v.picklist(['caller', 'dealer'])]);
export type Handler = v.InferOutput<typeof handler>;

const side = v.picklist(['player', 'banker']);
export type HandSide = v.InferOutput<typeof side>;

const total = v.pipe(natural, v.maxValue(7));
const cell = v.variant('hand', [
  v.object({ hand: v.literal('player'), total }),
  v.object({ hand: v.literal('banker'), total, third: v.pipe(natural, v.maxValue(STOOD)) }),
]);
const seat = natural;
const amount = natural;

export const callSchema = v.variant('kind', [
  sentenceEvent,
  v.object({ kind: v.picklist(['place-bets', 'shoe-declined', 'no-draws']) }),

  // The shoe.
  v.object({ kind: v.literal('shuffled'), shoe: natural }),
  v.object({ kind: v.literal('burned'), card: v.picklist(DECK), more: natural }),
  v.object({ kind: v.literal('cut-card'), oneMore: v.boolean() }),
  v.object({ kind: v.literal('shoe-over'), shoe: natural, amount }),
  v.object({ kind: v.literal('shoe-passed'), seat, own: v.boolean() }),
  v.object({ kind: v.literal('rest-dealt'), coups: natural }),

  // A coup. Dealt at once, it has only `total`, `no-draws`, `moved` with no cell, and `result`.
  v.object({ kind: v.literal('first-card'), by: handler, to: handler }),
  v.object({ kind: v.literal('face-down'), card: v.picklist([2, 3, 4]) }),
  v.object({ kind: v.literal('turned'), by: handler, side, cards: storedHand }),
  v.object({ kind: v.literal('total'), side, cards: storedHand }),
  v.object({ kind: v.literal('moved'), side, cards: storedHand, cell: v.optional(cell) }),
  v.object({ kind: v.picklist(['natural', 'result']), coup: storedCoup }),

  // The seats. A bet's `paid` is before its commission: negative if it lost, and 0 if it pushed.
  v.object({ kind: v.picklist(['sat', 'bought', 'ran-out', 'collected', 'left']), seat, amount }),
  v.object({ kind: v.literal('sat-out'), seat, coups: natural }),
  v.object({ kind: v.literal('repeated'), seat, amount, net: whole }),
  v.object({
    kind: v.literal('settled'),
    seat,
    bet: v.picklist(BET_IDS),
    stake: amount,
    paid: whole,
    commission: amount,
  }),
]);

export type Call = v.InferOutput<typeof callSchema>;
