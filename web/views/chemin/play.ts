import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  bankerChooses,
  PLAYER_CHOICE,
  USUAL_CUT,
  USUAL_DECKS,
} from '../../../src/chemin/choices.ts';
import { shownHands } from '../../../src/chemin/play/sight.ts';
import { stakedOn, type Table } from '../../../src/chemin/play/table.ts';
import { PUNTO_BANCO } from '../../../src/rules/drawing.ts';
import type { DrawingCell } from '../../../src/rules/explain.ts';
import { pointsText } from '../../../src/systems/points.ts';
import { counted } from '../../../src/text/numbers.ts';
import { drawingTable } from '../../kit/cards/drawing-table.ts';
import { hand } from '../../kit/cards/hand.ts';
import type { ClassSession } from '../../kit/session.ts';
import { field } from '../../shared/fields.ts';
import { notices } from '../../kit/notices.ts';
import { choices } from './choices.ts';
import type { Game } from './game.ts';
import { prompt } from './prompt.ts';
import { events, seats } from './seats.ts';
import { cellText } from './strategy-table.ts';

const SETUP = [
  'people',
  'names',
  'computers',
  'points',
  'playRules',
  'commission',
  'seed',
] as const;

function cloth(game: Game): TemplateResult {
  const { table } = game;
  const shown = shownHands(table, game.peeking);
  const staked = stakedOn(table);
  return html`<section class="panel chemin-cloth" aria-label="The table">
    <p class="chemin-facts note">
      <span>
        Bank <strong>${pointsText(table.bank)}</strong>
        ${staked > 0 ? html`· staked against it <strong>${pointsText(staked)}</strong>` : nothing}
      </span>
      <span>${counted(table.coups, 'coup')} played · ${table.setup.playRules} rules</span>
    </p>
    <div class="chemin-hands">${hand('player', shown.player)} ${hand('banker', shown.banker)}</div>
    ${prompt(game)}
  </section>`;
}

function setup(game: Game): TemplateResult {
  const { settings, table } = game;
  return html`<details class="chemin-setup no-print">
    <summary>Players, rules and a new game</summary>
    <div class="panel stack">
      <div class="fields">${SETUP.map((key) => field(settings, key, { help: true }))}</div>
      <div class="row">
        <button @click=${() => game.startAnew()}>New game</button>
        <copy-button .text=${settings.href}></copy-button>
        <span class="note" ?hidden=${table.moves === 0}>A new game ends the one in progress.</span>
      </div>
    </div>
  </details>`;
}

function rules({ setup: { playRules, commission } }: Table): TemplateResult {
  const content = (cell: DrawingCell, draws: boolean): TemplateResult => {
    const chooses =
      cell.hand === 'player' ? cell.total === PLAYER_CHOICE : bankerChooses(playRules, cell);
    if (chooses) return cellText('?', 'chooses', 'chemin-chooses');
    return draws ? cellText('D', 'draws') : cellText('S', 'stands');
  };
  return html`<div class="section columns">
    <section class="stack prose">
      <h2>How it is played</h2>
      <p>
        In each <dfn>coup</dfn> (round), two hands get two cards from the <dfn>shoe</dfn>,
        ${USUAL_DECKS} decks shuffled together. Aces count 1, tens and court cards 0, and only the
        last digit of the sum matters. The hand nearer 9 wins. An 8 or 9 at once is a
        <dfn>natural</dfn>, and ends the coup. Otherwise Player, and then Banker, may draw one card.
      </p>
      <p>
        The banker keeps the shoe while winning or tying. Winnings stay in the bank, less the
        house’s ${commission}%, and may be withdrawn after any win. When the bank loses, it passes
        to the right. The shoe is shuffled when ${USUAL_CUT} cards or fewer are left.
      </p>
      <p>
        Banker never sees Player’s first two cards, only whether Player drew, and what. Computer
        players keep to the same limits.
      </p>
    </section>
    <section class="stack">
      <h2>Where there is a choice (?) under ${playRules} rules</h2>
      ${drawingTable(PUNTO_BANCO, { content })}
    </section>
  </div>`;
}

export function playPage(game: Game, session: ClassSession): TemplateResult {
  const { table, sound } = game;
  const otherSettings =
    game.differsFromForm &&
    html`The game in progress keeps the settings that it began with.
      <button class="small" @click=${() => game.startAnew()}>
        Start one with the new settings
      </button>`;
  return html`
    ${notices({ news: [game.storageProblem, otherSettings] })}
    <div class="columns">
      <div class="stack">
        ${cloth(game)}
        ${guard([table, game.solution.value, session.exactHidden], () => sound && choices(table, sound, session))}
      </div>
      <div class="stack chemin-side">${seats(table)} ${events(table)}</div>
    </div>
    ${setup(game)} ${guard([table.setup], () => rules(table))}
  `;
}
