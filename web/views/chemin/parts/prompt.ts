// What the game is waiting for: a question, and the controls that answer it.

import { html, nothing, type TemplateResult } from 'lit';
import { type Action, problemWith, suggestedPoints } from '../../../../src/chemin/play/actions.ts';
import { forcedMove, needsPrivacy, type Side, sightOf } from '../../../../src/chemin/play/sight.ts';
import { isComputer, peopleAreOut, roomIn, seatName } from '../../../../src/chemin/play/table.ts';
import {
  eventInWords,
  refusalInWords,
  sightInWords,
  subjectOf,
} from '../../../../src/chemin/play/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { pointsText } from '../../../../src/text/points.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { button, primaryButton } from '../../../kit/controls.ts';
import { field } from '../../../kit/fields.ts';
import { notices } from '../../../kit/notices.ts';
import type { GameModel } from '../play-model.ts';
import { MOVE_NAMES } from './choices.ts';

interface Prompt {
  question: string;
  details: string[];
  controls: TemplateResult[];
  /** Whether it is for everybody, and not for the seat whose turn it is. */
  general?: boolean;
}

function actionButton(
  game: GameModel,
  name: string,
  action: Action,
  primary = false,
): TemplateResult {
  const unavailable = problemWith(game.table, action) !== undefined;
  return button(name, () => game.act(action), { look: primary ? 'primary' : '', unavailable });
}

function amountControls(game: GameModel, name: string): TemplateResult {
  const putUp = (): void => game.putUp();
  return html`<div class="chemin-amount" data-form>
    ${field(game.amount, 'points', { enter: putUp })} ${primaryButton(name, putUp)}
  </div>`;
}

function offerPrompt(game: GameModel): Prompt {
  return {
    question: i18n._('Will you be the banker?'),
    details: [
      i18n._(
        'Put up a bank for the others to stake against, and play Banker’s hand. If you decline, the turn goes to the next seat.',
      ),
    ],
    controls: [
      amountControls(game, i18n._('Take the bank')),
      actionButton(game, i18n._('Decline'), { kind: 'decline' }),
    ],
  };
}

function stakesPrompt(game: GameModel): Prompt {
  const { table } = game;
  const [bank, room] = [table.bank, roomIn(table)].map(pointsText);
  const canStake = !problemWith(table, { kind: 'stake', points: suggestedPoints(table) });
  return {
    question: i18n._('Will you stake against {name}?', { name: seatName(table, table.banker) }),
    details: [
      canStake
        ? i18n._('The bank is {bank}, with room for {room}.', { bank, room })
        : i18n._('The bank is {bank}, and has no room for another stake.', { bank }),
      i18n._(
        'The largest stake plays Player’s hand. “Banco” stakes the whole bank, and sends the other stakes back.',
      ),
    ],
    controls: [
      ...(canStake ? [amountControls(game, i18n._('Stake this'))] : []),
      actionButton(game, i18n._('Banco'), { kind: 'banco' }),
      actionButton(game, i18n._('Pass'), { kind: 'pass' }, !canStake),
    ],
  };
}

/** It is the same whatever the cards, so that the banker learns nothing from it. */
function privacyPrompt(game: GameModel): Prompt {
  const name = seatName(game.table, game.table.banker);
  return {
    question: i18n._('Your cards are face down.'),
    details: [i18n._('{name} is the banker, and must look away until you have moved.', { name })],
    controls: [primaryButton(i18n._('Look at the cards'), () => game.peek())],
  };
}

function movePrompt(game: GameModel, side: Side): Prompt {
  const { table } = game;
  const sight = sightOf(table, side);
  const forced = forcedMove(table.setup.playRules, sight);
  const cards = sightInWords(sight);
  const hint =
    side === 'player'
      ? i18n._('You choose. A third card may help or harm, and Banker will see it.')
      : i18n._('You choose. Player’s first two cards stay face down until you have moved.');
  return {
    question: forced
      ? i18n._('You have {cards}.', { cards })
      : i18n._('You have {cards}. Draw or stand?', { cards }),
    details: [forced ? refusalInWords({ code: 'forced', move: forced, sight }, table) : hint],
    controls: (['draw', 'stand'] as const).map((kind) =>
      actionButton(game, MOVE_NAMES[kind], { kind }, forced === kind),
    ),
  };
}

function resultPrompt(game: GameModel): Prompt {
  const { table } = game;
  const [question = ''] = table.log.slice(-1).map((event) => eventInWords(event, table));
  if (table.stage === 'won' && !isComputer(table, table.banker)) {
    return {
      question,
      details: [
        i18n._('Will you keep the bank of {bank}, or withdraw it?', {
          bank: pointsText(table.bank),
        }),
      ],
      controls: [
        actionButton(game, i18n._('Keep the bank'), { kind: 'keep' }, true),
        actionButton(game, i18n._('Withdraw'), { kind: 'withdraw' }),
      ],
    };
  }
  const holder = subjectOf(table, table.holder);
  const details = [
    i18n._('{you, select, yes {You} other {{name}}} had the bank.', subjectOf(table, table.banker)),
    table.banco
      ? i18n._(
          '{you, select, yes {You} other {{name}}} called Banco, playing alone against it.',
          holder,
        )
      : i18n._('{you, select, yes {You} other {{name}}} took Player’s cards.', holder),
  ];
  const controls = [primaryButton(i18n._('Next coup'), () => game.act({ kind: 'next' }))];
  if (peopleAreOut(table)) {
    details.push(
      i18n._('Only computers have a point left to play with: watch them, or start again.'),
    );
    controls.push(button(i18n._('Play again'), () => game.startAnew()));
  }
  return { question, details, controls, general: true };
}

function promptOf(game: GameModel): Prompt {
  const { table } = game;
  switch (table.stage) {
    case 'offer':
      return offerPrompt(game);
    case 'stakes':
      return stakesPrompt(game);
    case 'player':
    case 'banker':
      return needsPrivacy(table) && !game.peeking
        ? privacyPrompt(game)
        : movePrompt(game, table.stage);
    case 'won':
    case 'settled':
      return resultPrompt(game);
    case 'over':
      return {
        question: i18n._('The game is over.'),
        details: [
          i18n._('Fewer than two seats have a point left. The house took {amount}.', {
            amount: pointsText(table.house),
          }),
        ],
        controls: [primaryButton(i18n._('Play again'), () => game.startAnew())],
        general: true,
      };
  }
}

/** The focus moves on to the next question's button, which the same Enter must not press too. */
function oneAnswerAtATime(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

export function prompt(game: GameModel): TemplateResult {
  const { table } = game;
  const { question, details, controls, general } = promptOf(game);
  const named = !general && table.setup.people > 1;
  const opening = i18n._('To begin, you play Player’s hand against the bank of {name}.', {
    name: seatName(table, table.banker),
  });
  return html`<div class="chemin-prompt">
    <div role="status">
      <p class="chemin-question">
        ${named ? html`<bdi class="chemin-tag" translate="no">${seatName(table, table.turn)}</bdi>` : nothing}
        ${question}
      </p>
      <p>${paragraph(game.justOpened && !general && opening, ...details)}</p>
    </div>
    <div class="row no-print" @keydown=${oneAnswerAtATime}>${controls}</div>
    ${notices({ errors: [game.refusal] })}
  </div>`;
}
