// What has happened in a game. Events are stored with it, and `wording.ts` words them.

import * as v from 'valibot';
import { natural, sentenceEvent, storedCoup } from '../../settings/stored.ts';

const seat = natural;
const amount = natural;

export const eventSchema = v.variant('kind', [
  sentenceEvent,
  v.object({ kind: v.picklist(['shuffled', 'no-stakes']) }),
  v.object({ kind: v.picklist(['decline', 'pass', 'took-cards']), seat }),
  v.object({ kind: v.picklist(['bank', 'stake', 'keep', 'withdraw']), seat, amount }),
  // `returned` is whether other stakes went back.
  v.object({ kind: v.literal('banco'), seat, amount, returned: v.boolean() }),
  v.object({ kind: v.picklist(['draw', 'stand']), seat, side: v.picklist(['player', 'banker']) }),
  v.object({
    kind: v.literal('result'),
    number: natural,
    coup: storedCoup,
    amount,
    commission: amount,
  }),
]);

export type GameEvent = v.InferOutput<typeof eventSchema>;
