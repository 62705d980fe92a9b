import '../../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  bankerChooses,
  PLAYER_CHOICE,
  USUAL_CUT,
  USUAL_DECKS,
} from '../../../../src/chemin/choices.ts';
import { type Setup, setupSchema } from '../../../../src/chemin/play/setup.ts';
import { shownHands } from '../../../../src/chemin/play/sight.ts';
import { coupIsOver, stakedOn } from '../../../../src/chemin/play/table.ts';
import { PUNTO_BANCO } from '../../../../src/rules/drawing.ts';
import type { DrawingCell } from '../../../../src/rules/explain.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { exactPercent } from '../../../../src/text/numbers.ts';
import { pointsText } from '../../../../src/text/points.ts';
import { cellText, drawingTable, moveLetter } from '../../../kit/cards/drawing-table.ts';
import { hand } from '../../../kit/cards/hand.ts';
import { button, smallButton } from '../../../kit/controls.ts';
import { fields } from '../../../kit/fields.ts';
import { notices } from '../../../kit/notices.ts';
import { rich } from '../../../kit/rich.ts';
import type { GameModel } from '../play-model.ts';
import type { CheminModel } from '../model.ts';
import { choices } from './choices.ts';
import { prompt } from './prompt.ts';
import { events, seats } from './seats.ts';

function cloth(game: GameModel): TemplateResult {
  const { table } = game;
  const shown = shownHands(table, game.peeking);
  const [bank, staked] = [table.bank, stakedOn(table)].map(pointsText);
  return html`<section class="panel chemin-cloth" aria-label=${i18n._('The table')}>
    <p class="chemin-facts spread note">
      <span
        >${rich(i18n._('Bank <b>{bank}</b> · staked against it <b>{staked}</b>', { bank, staked }))}</span
      >
      <span>${i18n._('{n, plural, one {# coup} other {# coups}} played', { n: table.coups })}</span>
    </p>
    <div class="chemin-hands">
      ${hand('player', shown.player, { sum: true })} ${hand('banker', shown.banker, { sum: true })}
    </div>
    ${prompt(game)}
  </section>`;
}

function setup({ settings, game }: CheminModel): TemplateResult {
  return html`<details class="chemin-setup no-print">
    <summary>${i18n._('Players, rules and a new game')}</summary>
    <div class="panel stack">
      <div class="fields">${fields(settings, setupSchema.settings)}</div>
      <div class="row">
        ${button(i18n._('New game'), () => game.startAnew())}
        <copy-button .text=${settings.href}></copy-button>
      </div>
    </div>
  </details>`;
}

function rules({ playRules, commission }: Setup): TemplateResult {
  const content = (cell: DrawingCell, draws: boolean): TemplateResult => {
    const chooses =
      cell.hand === 'player' ? cell.total === PLAYER_CHOICE : bankerChooses(playRules, cell);
    return chooses ? cellText('?', i18n._('chooses'), 'chemin-chooses') : moveLetter(draws);
  };
  const paragraphs = [
    i18n._(
      'In each <dfn-coup>coup</dfn-coup>, two hands get two cards from a <dfn-shoe>shoe</dfn-shoe> of {decks} decks. The <dfn-total>total</dfn-total> nearer to 9 wins. Unless a hand is a <dfn-natural>natural</dfn-natural>, Player and then Banker may draw one card.',
      { decks: USUAL_DECKS },
    ),
    i18n._(
      'The banker keeps the shoe while winning or tying. Winnings stay in the bank, less {rate} <dfn-commission>commission</dfn-commission>, and may be withdrawn after any win. When the bank loses, it passes to the right. The shoe is shuffled when {cards} cards or fewer are left.',
      { rate: exactPercent(commission), cards: USUAL_CUT },
    ),
    i18n._(
      'Banker never sees Player’s first two cards: only whether Player drew, and what. Computer players see no more than that.',
    ),
  ];
  return html`<div class="section columns">
    <section class="stack prose">
      <h2>${i18n._('How it is played')}</h2>
      ${paragraphs.map((text) => html`<p>${rich(text)}</p>`)}
    </section>
    <section class="stack">
      <h2>
        ${playRules === 'free' ? i18n._('Where free rules give a choice (?)') : i18n._('Where house rules give a choice (?)')}
      </h2>
      ${drawingTable(PUNTO_BANCO, { content })}
    </section>
  </div>`;
}

export function playTab(model: CheminModel): TemplateResult {
  const { game, showsExact, session } = model;
  const { table } = game;
  const otherSettings =
    game.differsFromForm &&
    html`${i18n._('The game in progress keeps the settings that it began with.')}
    ${smallButton(i18n._('Start one with the new settings'), () => game.startAnew())}`;
  const worth = showsExact
    ? guard([table, !game.sound], () => choices(table, game.choices))
    : undefined;
  return html`
    ${notices({ news: [otherSettings] })}
    <div class="columns">
      <div class="stack">
        ${cloth(game)} ${worth ?? (coupIsOver(table) ? session.prompt() : nothing)}
      </div>
      <div class="stack chemin-side">${seats(table)} ${events(table)}</div>
    </div>
    ${setup(model)} ${guard([table.setup], () => rules(table.setup))}
  `;
}
