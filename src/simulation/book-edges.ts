import { catalogueBet, MAIN_BETS, USUAL_PAY } from '../rules/bets.ts';
import { fullDecks } from '../rules/composition.ts';
import { PUNTO_BANCO } from '../rules/drawing.ts';
import { type Quantity, theoryOf } from './theory.ts';

const BOOK_DECKS = [1, 8];

/** The main bets' edges in the two shoes that books quote. */
export function edgesByDecks(): { decks: number; edges: Quantity[] }[] {
  const bets = MAIN_BETS.map((id) => catalogueBet(id, USUAL_PAY));
  return BOOK_DECKS.map((decks) => {
    const game = { composition: fullDecks(decks), drawing: PUNTO_BANCO, deal: 'fresh' } as const;
    return { decks, edges: theoryOf(game, bets).edges };
  });
}
