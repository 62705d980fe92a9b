// Results entered by hand.

import { recordCoup } from './audit.ts';
import { parseHand } from './hands.ts';
import type { Letter } from './letters.ts';
import { Recorder, type Recording } from './recording.ts';

/** A result (`B`), a new shoe (`/`), or two hands and perhaps the call made (`K 9|2 3|P`). */
export type Typed = string;
export const NEW_SHOE = '/';
export const TYPED = /^([BPT/]|([\dATJQK][SHDC]? ?){2,3}\|([\dATJQK][SHDC]? ?){2,3}\|[BPT]?)$/;

export function typedCoup(player: string, banker: string, call: Letter | ''): Typed {
  return [player, banker, call].join('|');
}

/** A problem's row is its place among all the coups entered. */
export function enteredRecording(entries: readonly Typed[]): Recording {
  const recorder = new Recorder();
  let row = 0;
  let shoe = 1;
  let coup = 0;
  for (const entry of entries) {
    if (entry === NEW_SHOE) {
      recorder.startShoe();
      [shoe, coup] = [shoe + Math.sign(coup), 0];
      continue;
    }
    const parts = entry.split('|');
    const winner = (parts.pop() || undefined) as Letter | undefined;
    const [player, banker] = parts.map((names) => parseHand(names));
    const hands = player && banker ? { player, banker } : undefined;
    recordCoup(recorder, ++row, { winner, hands }, 'punto-banco');
    coup++;
    const problem = recorder.problems.at(-1);
    if (problem?.row === row) problem.place = { shoe, coup };
  }
  return recorder.finish([]);
}
