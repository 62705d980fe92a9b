// Why the equilibrium is what it is, in words chosen from the solution.

import { html, nothing, type TemplateResult } from 'lit';
import { situationInWords } from '../../../src/chemin/choices.ts';
import { isMixed } from '../../../src/chemin/exact.ts';
import { departuresOf, guaranteedValue, type Solution } from '../../../src/chemin/solution.ts';
import { percent } from '../../../src/text/numbers.ts';
import { dataTable } from '../../kit/data-table.ts';

function loss(solution: Solution, chance: number): TemplateResult {
  return html`<strong>${percent(-guaranteedValue(solution, chance), 3)}</strong>`;
}

/** The two-by-two game at the peak, in which no pair of fixed habits is stable. */
function smallGame(solution: Solution): TemplateResult | typeof nothing {
  const { replies, player, playerValue, sees, banker } = solution;
  const peak = replies.findIndex(({ from }) => from.fraction === player.fraction);
  const mixedAt = banker.findIndex(isMixed);
  const where = departuresOf(sees, banker).find(({ draws }) => isMixed(draws));
  if (!where || peak < 1) return nothing;
  const pair = [replies[peak - 1], replies[peak]];
  const moves = pair.map((reply) => (reply.banker[mixedAt].value === 1 ? 'draws' : 'stands'));
  const value = percent(playerValue.value, 3);
  const table = dataTable('Player’s value at the two choices that matter', {
    head: ['Player on 5', ...moves.map((move) => `Banker ${move}`), 'Banker mixes'],
    rows: [
      ['Stands', ...pair.map(({ ifStands }) => percent(ifStands.value, 3)), value],
      ['Draws', ...pair.map(({ ifDraws }) => percent(ifDraws.value, 3)), value],
      ['Mixes', value, value, value],
    ],
  });
  return html`<section class="stack">
    <h2>It comes down to a guessing game</h2>
    <p>
      Near the peak, only one of Banker’s choices is in doubt: on ${situationInWords(where)}. Player
      wants a high figure in this table, and Banker a low one.
    </p>
    ${table}
    <p>
      Start at any of the four fixed pairs, and one side gains by switching, so they chase each
      other in a circle. Each side’s mix makes the other’s two moves worth the same, and that ends
      the chase.
    </p>
  </section>`;
}

function whyMix(solution: Solution): TemplateResult {
  return html`<section class="stack prose">
    <h2>Why mixing beats either habit</h2>
    <p>
      Banker cannot see Player’s cards, but does see Player stand, and a habit tells Banker what
      that means.
    </p>
    <p>
      <dfn>Always stand on 5</dfn>, and you never improve a weak hand. Banker knows that a standing
      Player may have only 5, and is content with a 6. You lose ${loss(solution, 0)} of your stakes.
    </p>
    <p>
      <dfn>Always draw</dfn>, and standing announces a 6 or a 7. Now Banker’s 6 cannot win as it is,
      so Banker draws to it, and you lose ${loss(solution, 1)}.
    </p>
    <p>
      <dfn>Draw ${percent(solution.player.value, 0)} of the time</dfn>, at random, and standing is
      sometimes a bluff. Banker can no longer tell what to do with a 6, and you lose
      ${loss(solution, solution.player.value)}, even if you announce your plan.
    </p>
  </section>`;
}

function whyNotMix(solution: Solution): TemplateResult {
  return html`<section class="stack prose">
    <h2>Why there is no need to mix</h2>
    <p>
      Mixing pays only when a habit can be punished. If Player always draws on 5, standing announces
      a 6 or a 7, and Banker would like to draw on 6. House rules forbid that, so the habit is safe:
      it loses ${loss(solution, 1)} of the stakes, against ${loss(solution, 0)} for always standing.
      Choose free rules above to see the guessing game.
    </p>
  </section>`;
}

export function mixing(solution: Solution): TemplateResult {
  return html`<div class="section columns">
    ${isMixed(solution.player) ? whyMix(solution) : whyNotMix(solution)} ${smallGame(solution)}
  </div>`;
}
