// What the game is waiting for: a question, and the controls that answer it.

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { situationInWords } from '../../../src/chemin/choices.ts';
import { type Action, problemWith, suggestedPoints } from '../../../src/chemin/play/actions.ts';
import { wasBanco } from '../../../src/chemin/play/croupier.ts';
import { forcedMove, needsPrivacy, type Side, sightOf } from '../../../src/chemin/play/sight.ts';
import {
  isComputer,
  peopleAreOut,
  roomIn,
  seatName,
  type Table,
} from '../../../src/chemin/play/table.ts';
import { pointsText } from '../../../src/systems/points.ts';
import { notices } from '../../kit/notices.ts';
import type { Game } from './game.ts';

interface Prompt {
  question: string;
  detail: string;
  controls: TemplateResult[];
}

function mainButton(name: string, press: () => void): TemplateResult {
  return html`<button class="primary" @click=${press}>${name}</button>`;
}

/** An action that would be refused looks disabled, but can be pressed to hear why. */
function actionButton(game: Game, name: string, action: Action, primary = false): TemplateResult {
  return html`<button
    class=${primary ? 'primary' : ''}
    aria-disabled=${problemWith(game.table, action) !== undefined}
    @click=${() => game.act(action)}
  >
    ${name}
  </button>`;
}

function amountControls(game: Game, kind: 'bank' | 'stake', name: string): TemplateResult[] {
  const text = (): string => game.amount ?? String(suggestedPoints(game.table));
  const putUp = (): void => game.putUp(kind, text());
  const enter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    // The focus is about to move to a button, which the same key would go on to press.
    event.preventDefault();
    putUp();
  };
  const input = html`<label class="chemin-amount">
    Points
    <input
      type="text"
      inputmode="decimal"
      autocomplete="off"
      .value=${live(text())}
      @input=${({ target }: { target: HTMLInputElement }) => (game.amount = target.value)}
      @keydown=${enter}
    />
  </label>`;
  return [input, mainButton(name, putUp)];
}

/** With several people at the screen, a question starts with the name of the one who is asked. */
function asking(table: Table, question: string): string {
  if (table.setup.people === 1) return question;
  return `${seatName(table, table.turn)}: ${question[0].toLowerCase()}${question.slice(1)}`;
}

function offerPrompt(game: Game): Prompt {
  return {
    question: asking(game.table, 'Will you be the banker?'),
    detail:
      'Put up a bank for the others to stake against, and play the Banker hand. ' +
      'If you decline, the turn goes to the next seat.',
    controls: [
      ...amountControls(game, 'bank', 'Take the bank'),
      actionButton(game, 'Decline', { kind: 'decline' }),
    ],
  };
}

function stakesPrompt(game: Game): Prompt {
  const { table } = game;
  const [bank, room] = [table.bank, roomIn(table)].map(pointsText);
  const canStake = !problemWith(table, { kind: 'stake', points: suggestedPoints(table) });
  const space = canStake ? `with room for ${room}` : 'and has no room for another stake';
  return {
    question: asking(table, `Will you stake against ${seatName(table, table.banker)}?`),
    detail:
      `The bank is ${bank}, ${space}. The largest bettor plays the Player hand. ` +
      '“Banco” stakes the whole bank, and sends the other stakes back.',
    controls: [
      ...(canStake ? amountControls(game, 'stake', 'Stake') : []),
      actionButton(game, 'Banco', { kind: 'banco' }),
      actionButton(game, 'Pass', { kind: 'pass' }, !canStake),
    ],
  };
}

/** It is the same whatever the cards, so that the banker learns nothing from it. */
function privacyPrompt(game: Game): Prompt {
  const { table } = game;
  return {
    question: asking(table, 'Your cards are face down.'),
    detail: `${seatName(table, table.banker)} is the banker, and must look away until you have moved.`,
    controls: [mainButton('Look at the cards', () => game.peek())],
  };
}

function movePrompt(game: Game, side: Side): Prompt {
  const { table } = game;
  const sight = sightOf(table, side);
  const forced = forcedMove(table.setup.playRules, sight);
  const holding = side === 'player' ? String(sight.total) : situationInWords(sight);
  const hint =
    side === 'player'
      ? 'A third card may help or harm, and Banker will see it.'
      : 'Player’s first two cards stay face down until you have moved.';
  return {
    question: asking(table, `You have ${holding}${forced ? '.' : '. Draw or stand?'}`),
    detail: forced ? `There is no choice here: the rules say ${forced}.` : `You choose. ${hint}`,
    controls: [
      actionButton(game, 'Draw', { kind: 'draw' }, forced === 'draw'),
      actionButton(game, 'Stand', { kind: 'stand' }, forced === 'stand'),
    ],
  };
}

function resultPrompt(game: Game): Prompt {
  const { table } = game;
  const question = table.log.at(-1) ?? '';
  if (table.stage === 'won' && !isComputer(table, table.banker)) {
    return {
      question,
      detail: asking(table, `Will you keep the bank of ${pointsText(table.bank)}, or withdraw it?`),
      controls: [
        actionButton(game, 'Keep the bank', { kind: 'keep' }, true),
        actionButton(game, 'Withdraw', { kind: 'withdraw' }),
      ],
    };
  }
  const [banker, holder] = [table.banker, table.holder].map((seat) => seatName(table, seat));
  const did = wasBanco(table) ? 'called Banco, playing alone against it' : 'held Player’s cards';
  const roles = `${banker} had the bank, and ${holder === 'You' ? 'you' : holder} ${did}.`;
  const next = mainButton('Next coup', () => game.act({ kind: 'next' }));
  if (!peopleAreOut(table)) return { question, detail: roles, controls: [next] };
  return {
    question,
    detail: `${roles} Only computers have a point left to play with: watch them, or start again.`,
    controls: [next, html`<button @click=${() => game.startAnew()}>Play again</button>`],
  };
}

function promptOf(game: Game): Prompt {
  const { table } = game;
  switch (table.stage) {
    case 'offer':
      return offerPrompt(game);
    case 'stakes':
      return stakesPrompt(game);
    case 'player':
    case 'banker':
      if (needsPrivacy(table) && !game.peeking) return privacyPrompt(game);
      return movePrompt(game, table.stage);
    case 'won':
    case 'settled':
      return resultPrompt(game);
    case 'over':
      return {
        question: 'The game is over.',
        detail: `Fewer than two seats have a point left. The house took ${pointsText(table.house)}.`,
        controls: [mainButton('Play again', () => game.startAnew())],
      };
  }
}

/** A key held down would answer for the next person too, and could turn their cards over. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

export function prompt(game: Game): TemplateResult {
  const { question, detail, controls } = promptOf(game);
  return html`<div class="chemin-prompt">
    <div role="status">
      <p class="chemin-question">${question}</p>
      <p>${detail}</p>
    </div>
    <div class="row no-print" @keydown=${ignoreHeldEnter}>${controls}</div>
    ${notices({ errors: [game.refusal] })}
  </div>`;
}
