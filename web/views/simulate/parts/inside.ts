import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Card } from '../../../../src/rules/cards.ts';
import { type Coup, OUTCOME_NAMES, totalOf, winnerOf } from '../../../../src/rules/coup.ts';
import { COUP_COLUMNS, shoeRows } from '../../../../src/text/coup-rows.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { playingCard } from '../../../kit/cards/playing-card.ts';
import { button } from '../../../kit/controls.ts';
import { scrollingTable } from '../../../kit/data-table.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { field } from '../../../kit/fields.ts';
import { rich } from '../../../kit/rich.ts';
import type { SimulateModel } from '../model.ts';

function cards(hand: readonly Card[]): TemplateResult {
  return html`<span class="small-cards">${hand.map(playingCard)}</span>`;
}

function coupCells(coup: Coup, index: number): (string | TemplateResult)[] {
  const winner = winnerOf(coup);
  const result = html`<b class="coloured ${winner}">${OUTCOME_NAMES[winner]}</b>
    ${totalOf(coup.player)}–${totalOf(coup.banker)}`;
  return [String(index + 1), cards(coup.player), cards(coup.banker), result];
}

function openedShoe({ openedShoe: shoe, game }: SimulateModel): TemplateResult | typeof nothing {
  if (!shoe) return nothing;
  const { number, coups, burned } = shoe;
  const facts = { number, n: coups.length };
  const head = [i18n._('Coup'), OUTCOME_NAMES.player, OUTCOME_NAMES.banker, i18n._('Result')];
  const rows = (): (readonly (string | number | null)[])[] => [
    COUP_COLUMNS,
    ...shoeRows(number, coups),
  ];
  return html`
    <p role="status">
      ${
        game.deal === 'cut'
          ? i18n._('Shoe {number, number} has {n, plural, one {# coup} other {# coups}}.', facts)
          : i18n._(
              'With no cut card, coups come in batches. Batch {number, number} has {n, plural, one {# coup} other {# coups}}.',
              facts,
            )
      }
      ${burned > 0 ? rich(i18n._('<dfn-burn>Burned</dfn-burn> first: <cards/>'), { cards: cards(shoe.cards.slice(0, burned)) }) : nothing}
    </p>
    ${scrollingTable(i18n._('Coups'), { head, rows: coups.map(coupCells) })}
    <div class="row">
      ${downloadMenu([{ label: i18n._('This shoe'), name: `shoe ${number}`, rows }])}
    </div>
  `;
}

function verdict({ checking, workers }: SimulateModel): string[] {
  if (!checking.value) return checking.running ? [i18n._('Checking…')] : [];
  const { agreeing, coups, stretches, firstDifference } = checking.value;
  const shoes = stretches
    .map(({ first, last }) =>
      first === last
        ? count(first)
        : i18n._('{low} to {high}', { low: count(first), high: count(last) }),
    )
    .join('; ');
  return [
    i18n._(
      '{agreeing, number} of {coups, number} coups agree card for card. Shoes dealt again: {shoes}.',
      { agreeing, coups, shoes },
    ),
    firstDifference &&
      i18n._('The engines first differ at coup {coup} of shoe {shoe, number}, which is a fault.', {
        ...firstDifference,
      }),
    workers.engine === 'reference' &&
      i18n._('The reference engine dealt this run too, so this shows only that it repeats itself.'),
  ].filter((sentence) => typeof sentence === 'string');
}

/** Any shoe of the run, and a check of the kernel against the reference engine. */
export function insideTab(model: SimulateModel): TemplateResult {
  const open = (): void => model.openShoe();
  return html`<div class="columns inside">
    <section class="stack" data-form>
      <h2>${i18n._('Open any shoe')}</h2>
      <p>
        ${i18n._('A shoe depends only on the settings, the seed and its own number. So any shoe can be dealt again at once, without those before it.')}
      </p>
      ${field(model.shoeForm, 'shoe', { enter: open })}
      <div>${button(i18n._('Open'), open)}</div>
      ${guard([model.openedShoe], () => openedShoe(model))}
    </section>
    <section class="stack">
      <h2>${i18n._('Check the fast engine')}</h2>
      <p>
        ${i18n._('The coups are dealt by an engine that is built for speed. A second one, the reference engine, is written to read like the rule book. With the same seed, the two must deal the very same cards.')}
      </p>
      <div>${button(i18n._('Check against the reference engine'), () => model.check())}</div>
      <p role="status"><b>${paragraph(...verdict(model))}</b></p>
    </section>
  </div>`;
}
