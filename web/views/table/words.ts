import { html, type TemplateResult } from 'lit';

const WORDS = {
  Coup: 'One round. Two hands are dealt, whatever the number of seats, and the one nearer to 9 wins.',
  'Player and Banker':
    'The names of the two hands, not of people. Anyone may bet on either, or on a tie, or sit the coup out.',
  Total:
    'An ace counts 1, tens and court cards 0, and the rest their face value. Add them and drop the tens digit: 9 and 5 make 4. Suits do not matter.',
  Natural:
    'A total of 8 or 9 on the first two cards. It ends the coup at once. Le grand natural, a 9, beats le petit natural, an 8.',
  Bank: 'The shoe: the box of shuffled cards that goes round the table. Its holder deals, and may bet only on Banker.',
  Croupier: 'The caller, who runs the game and announces the totals, the draws and the winner.',
  Vigorish:
    'The house’s commission on Banker wins. It is marked in the seat’s box, and collected when the shoe ends or the seat leaves.',
  'Even money': 'A win as large as the stake, or 1 to 1. The stake comes back as well.',
  Push: 'A bet that is returned, as those on Player and Banker are when the hands tie.',
  'Seat 13': 'There is none. Superstition skips it, so the fourteenth seat is number 15.',
  'Punto banco':
    'This game, in which the house takes every bet and the draws are fixed. Mini-baccarat is the same at a smaller table.',
  'Chemin de fer':
    'Its European relative, in which the seats bet against each other and may choose whether to draw.',
};

export function wordsSection(): TemplateResult {
  return html`<section class="section stack">
    <h2 id="table-to-words" tabindex="-1">The words of the game</h2>
    <dl class="words">
      ${Object.entries(WORDS).map(
        ([word, meaning]) =>
          html`<div>
            <dt>${word}</dt>
            <dd>${meaning}</dd>
          </div>`,
      )}
    </dl>
  </section>`;
}
