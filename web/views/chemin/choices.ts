import { html, nothing, type TemplateResult } from 'lit';
import { type Move, situationInWords, type Strategies } from '../../../src/chemin/choices.ts';
import { seatName, type Table } from '../../../src/chemin/play/table.ts';
import { type Choice, choicesIn } from '../../../src/chemin/play/worth.ts';
import { decimal, percent, signed } from '../../../src/text/numbers.ts';
import type { ClassSession } from '../../kit/session.ts';
import { dataTable } from '../../kit/data-table.ts';

const DECIMALS = 4;
const MOVE_NAMES: Record<Move, string> = { draw: 'Draw', stand: 'Stand' };

function verdict({ thisShoe, made }: Choice): string {
  if (!thisShoe) return 'No cards left in this shoe fit the way Player is taken to play.';
  const gain = thisShoe[made] - thisShoe[made === 'draw' ? 'stand' : 'draw'];
  if (Math.abs(gain) < 0.5 * 10 ** -DECIMALS) return 'The two moves were worth the same.';
  const by = decimal(Math.abs(gain), DECIMALS);
  return `In this shoe that was the ${gain > 0 ? 'better' : 'worse'} move, by ${by} for each point staked.`;
}

function assumption({ sight }: Choice, { player }: Strategies): string {
  if (sight.side === 'player')
    return 'Banker had no natural, and is taken to play the equilibrium.';
  const often = player === 1 ? 'every 5' : `${percent(player, 1)} of 5s`;
  return `The house cut is taken off, and Player is taken to draw on ${often}, as in the equilibrium.`;
}

function choiceReview(table: Table, choice: Choice, sound: Strategies): TemplateResult {
  const { seat, sight, made, thisShoe, fullShoe } = choice;
  const holding = sight.side === 'player' ? sight.total : situationInWords(sight);
  const rows = (['draw', 'stand'] as const).map((move) => [
    MOVE_NAMES[move] + (move === made ? ' (chosen)' : ''),
    ...[thisShoe, fullShoe].map((worth) => (worth ? signed(worth[move], DECIMALS) : '–')),
  ]);
  const head = ['Expected value', 'In this shoe', 'In a full shoe'];
  return html`<div class="chemin-choice ${sight.side}">
    <p>
      <strong>${seatName(table, seat)} chose to ${made} on ${holding}.</strong> ${verdict(choice)}
    </p>
    ${dataTable(`Expected values for the ${sight.side} hand`, { head, rows })}
    <p class="note">${assumption(choice, sound)}</p>
  </div>`;
}

/** What each choice in the coup just played was worth. */
export function choices(
  table: Table,
  sound: Strategies,
  session: ClassSession,
): TemplateResult | typeof nothing {
  const made = choicesIn(table, sound);
  if (made.length === 0) return nothing;
  if (session.exactHidden) return session.prompt('The expected values of drawing and standing');
  return html`<section class="panel stack" aria-labelledby="chemin-worth">
    <h2 id="chemin-worth">What the choice was worth</h2>
    ${made.map((choice) => choiceReview(table, choice, sound))}
    <p class="note">
      An <dfn>expected value</dfn> is the average gain on each point staked, over every way the
      unseen cards could lie. It is exact, and uses only what the chooser could see, so the better
      move can still lose the coup.
    </p>
  </section>`;
}
