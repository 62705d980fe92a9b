import { html, nothing, type TemplateResult } from 'lit';
import type { Move } from '../../../../src/chemin/choices.ts';
import { sightInWords, subjectOf } from '../../../../src/chemin/play/wording.ts';
import type { CheminTable } from '../../../../src/chemin/play/table.ts';
import type { Choice } from '../../../../src/chemin/play/worth.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { decimal, percent, signed } from '../../../../src/text/numbers.ts';
import { dataTable } from '../../../kit/data-table.ts';
import { rich } from '../../../kit/rich.ts';

const DECIMALS = 4;

export const MOVE_NAMES: Record<Move, string> = { draw: i18n._('Draw'), stand: i18n._('Stand') };

function verdict({ thisShoe, made }: Choice): string {
  if (!thisShoe)
    return i18n._('No cards left in this shoe fit the way that Player is taken to play.');
  const gain = thisShoe[made] - thisShoe[made === 'draw' ? 'stand' : 'draw'];
  if (Math.abs(gain) < 0.5 * 10 ** -DECIMALS) return i18n._('The two moves were worth the same.');
  const by = decimal(Math.abs(gain), DECIMALS);
  return gain > 0
    ? i18n._('In this shoe that was the better move, by {by} for each point staked.', { by })
    : i18n._('In this shoe that was the worse move, by {by} for each point staked.', { by });
}

function review(table: CheminTable, choice: Choice): TemplateResult {
  const { seat, sight, made, thisShoe, fullShoe, playerDraws } = choice;
  const named = { ...subjectOf(table, seat), cards: sightInWords(sight) };
  const chose =
    made === 'draw'
      ? i18n._('{you, select, yes {You} other {{name}}} chose to draw on {cards}.', named)
      : i18n._('{you, select, yes {You} other {{name}}} chose to stand on {cards}.', named);
  const assumption =
    sight.side === 'player'
      ? i18n._('Banker had no natural, and is taken to play the equilibrium.')
      : i18n._(
          'Commission is taken off, and Player is taken to draw on 5 {chance} of the time, as in the equilibrium.',
          { chance: percent(playerDraws, 0) },
        );
  const rows = (['draw', 'stand'] as const).map((move) => [
    move === made ? i18n._('{move} (chosen)', { move: MOVE_NAMES[move] }) : MOVE_NAMES[move],
    ...[thisShoe, fullShoe].map((worth) => (worth ? signed(worth[move], DECIMALS) : '–')),
  ]);
  const head = [i18n._('Expected value'), i18n._('In this shoe'), i18n._('In a full shoe')];
  return html`<div class="chemin-choice ${sight.side}">
    <p><strong>${chose}</strong> ${verdict(choice)}</p>
    ${dataTable(chose, { head, rows })}
    <p class="note">${assumption}</p>
  </div>`;
}

/** What each choice in the coup just played was worth. */
export function choices(
  table: CheminTable,
  made: readonly Choice[],
): TemplateResult | typeof nothing {
  if (made.length === 0) return nothing;
  return html`<section class="panel stack">
    <h2>${i18n._('What the choice was worth')}</h2>
    ${made.map((choice) => review(table, choice))}
    <p class="note">
      ${rich(i18n._('Each <dfn-expected-value>expected value</dfn-expected-value> is the average gain on one point, over every way that the unseen cards could lie. It uses only what the chooser could see, so the better move can still lose the coup.'))}
    </p>
  </section>`;
}
