import { dealShoe } from '../reference/shoe.ts';
import { OUTCOME_NAMES, winnerOf } from '../rules/coup.ts';
import { gameOf } from '../settings/shoe.ts';
import { handText } from '../text/coup-rows.ts';
import { toCsv } from '../text/csv.ts';
import { USUAL_SHOE } from './settings.ts';

/** A sheet to try the reader on: a simulated shoe, with a forgotten card and a wrong call put in. */
export function exampleCsv(): string {
  const { coups } = dealShoe(gameOf(USUAL_SHOE), 'example', 1);
  const forgotten = coups.findIndex(({ banker }, index) => index > 4 && banker.length === 3);
  coups[forgotten].banker.pop();
  const miscalled = coups.findIndex((coup, index) => index > 20 && winnerOf(coup) === 'player');
  const rows = coups.map((coup, index) => [
    ...[index + 1, handText(coup.player), handText(coup.banker)],
    OUTCOME_NAMES[index === miscalled ? 'banker' : winnerOf(coup)],
  ]);
  return toCsv([['Round', 'Player', 'Banker', 'Winner'], ...rows]);
}
