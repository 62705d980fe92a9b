// Why the equilibrium is what it is, in words chosen from the solution.

import { html, nothing, type TemplateResult } from 'lit';
import { isMixed } from '../../../../src/chemin/exact.ts';
import { guaranteedValue, guessingGame, type Solution } from '../../../../src/chemin/solution.ts';
import { situationInWords } from '../../../../src/chemin/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { percent } from '../../../../src/text/numbers.ts';
import { dataTable } from '../../../kit/data-table.ts';
import { rich } from '../../../kit/rich.ts';

function smallGame(solution: Solution): TemplateResult | typeof nothing {
  const game = guessingGame(solution);
  if (!game) return nothing;
  const value = percent(solution.playerValue.value, 3);
  const title = i18n._('It comes down to a guessing game');
  const table = dataTable(title, {
    head: [
      i18n._('Player on 5'),
      i18n._('Banker stands'),
      i18n._('Banker draws'),
      i18n._('Banker mixes'),
    ],
    rows: [
      [i18n._('Stands'), ...game.replies.map(({ ifStands }) => percent(ifStands.value, 3)), value],
      [i18n._('Draws'), ...game.replies.map(({ ifDraws }) => percent(ifDraws.value, 3)), value],
      [i18n._('Mixes'), value, value, value],
    ],
  });
  return html`<section class="stack">
    <h2>${title}</h2>
    <p>
      ${i18n._('Near the peak, only one of Banker’s choices is in doubt: on {situation}. Player wants a high figure in this table, and Banker a low one.', { situation: situationInWords(game.situation) })}
    </p>
    ${table}
    <p>
      ${i18n._('Start at any of the four fixed pairs, and one side gains by switching, so they chase each other in a circle. Each side’s mix makes the other’s two moves worth the same, and that ends the chase.')}
    </p>
  </section>`;
}

function reasons(solution: Solution): { title: string; paragraphs: string[] } {
  const { player } = solution;
  const [stand, draw, mix] = [0, 1, player.value].map((chance) =>
    percent(-guaranteedValue(solution, chance), 3),
  );
  const named = { stand, draw, mix, chance: percent(player.value, 0) };
  if (!isMixed(player)) {
    const safe = i18n._(
      'Mixing pays only when a habit can be punished. If Player always draws on 5, standing shows a 6 or a 7, and Banker would like to draw on 6. House rules forbid that, so the habit is safe: it loses <b>{draw}</b> of the stakes, against <b>{stand}</b> for always standing. Choose free rules to see the guessing game.',
      named,
    );
    return { title: i18n._('Why there is no need to mix'), paragraphs: [safe] };
  }
  return {
    title: i18n._('Why mixing beats either habit'),
    paragraphs: [
      i18n._(
        'Banker cannot see Player’s cards, but does see Player stand, and a habit tells Banker what that means.',
      ),
      i18n._(
        '<b>Always stand on 5</b>, and you never improve a weak hand. Banker knows that a standing Player may have only 5, and is content with a 6. You lose <b>{stand}</b> of your stakes.',
        named,
      ),
      i18n._(
        '<b>Always draw</b>, and standing shows a 6 or a 7. Now Banker’s 6 cannot win as it is, so Banker draws to it, and you lose <b>{draw}</b>.',
        named,
      ),
      i18n._(
        '<b>Draw {chance} of the time</b>, at random, and standing is sometimes a bluff. Banker can no longer tell what to do with a 6, and you lose <b>{mix}</b>, even if you announce your plan.',
        named,
      ),
    ],
  };
}

export function mixing(solution: Solution): TemplateResult {
  const { title, paragraphs } = reasons(solution);
  return html`<div class="section columns">
    <section class="stack prose">
      <h2>${title}</h2>
      ${paragraphs.map((text) => html`<p>${rich(text)}</p>`)}
    </section>
    ${smallGame(solution)}
  </div>`;
}
