import { html, type TemplateResult } from 'lit';
import type { BetResult, Breakdown } from '../../../../src/odds/breakdown.ts';
import { conditionsInWords } from '../../../../src/rules/custom-bet.ts';
import { PAYOUT } from '../../../../src/settings/pay.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { compact, count, decimal, figure, percent } from '../../../../src/text/numbers.ts';
import { colourOf } from '../../../kit/colours.ts';
import { type KeyFigure, keyFigures } from '../../../kit/key-figures.ts';
import { rich } from '../../../kit/rich.ts';
import type { OddsModel } from '../model.ts';
import { betMenu } from './bet-menu.ts';

const HEAD = {
  result: i18n._('Result'),
  ways: i18n._('Ways'),
  probability: i18n._('Probability'),
  payout: i18n._('Payout'),
  part: i18n._('Adds to the edge'),
};

/** Beyond this, a count in full is too long to take in, and its last digits mean nothing. */
const LONGEST_COUNT = 1e9;

export function payText(pay: number): string {
  return figure(Number(pay.toFixed(PAYOUT.decimals)));
}

function resultRow(
  { pay, when, ways, probability, contribution }: BetResult,
  largest: number,
): TemplateResult {
  const cases = when
    .map(conditionsInWords)
    .filter((conditions) => conditions !== '')
    .map((conditions, index) =>
      index === 0
        ? i18n._('If {conditions}', { conditions })
        : i18n._('Or if {conditions}', { conditions }),
    );
  const width = `width: ${(100 * Math.abs(contribution)) / (largest || 1)}%`;
  return html`<tr>
    <th scope="row">
      ${pay > 0 ? i18n._('Wins') : pay === 0 ? i18n._('Pushes') : i18n._('Loses')}
      ${cases.map((text) => html`<span class="note">${text}</span>`)}
    </th>
    <td data-label=${HEAD.ways}>${count(ways)}</td>
    <td data-label=${HEAD.probability}>${percent(probability, 4)}</td>
    <td data-label=${HEAD.payout}>${pay > 0 ? '+' : ''}${payText(pay)}</td>
    <td data-label=${HEAD.part}>
      ${percent(contribution, 4)} <i class="meter ${pay > 0 ? '' : 'house'}" .style=${width}></i>
    </td>
  </tr>`;
}

function fairFigure({ results, fairFactor }: Breakdown): KeyFigure {
  const term = i18n._('Fair payout');
  if (fairFactor === null) {
    return {
      term,
      value: '–',
      note: i18n._('Only a bet that can both win and lose can be made fair.'),
    };
  }
  const wins = results
    .map(({ pay }) => pay)
    .filter((pay) => pay > 0)
    .reverse();
  const times = (factor: number): string => wins.map((pay) => payText(pay * factor)).join(' / ');
  return {
    term,
    value: i18n._('{payout} to 1', { payout: times(fairFactor) }),
    note: i18n._('That would leave no edge. It pays {payout} to 1.', { payout: times(1) }),
  };
}

function tellFigure({ coupsToTell, exact }: Breakdown): KeyFigure {
  const term = i18n._('Coups needed to see the edge');
  if (!coupsToTell)
    return { term, value: '–', note: i18n._('This bet is fair: it has no edge to find.') };
  if (exact.sd === 0)
    return { term, value: count(1), note: i18n._('This bet always ends the same way.') };
  const text = (coups: number): string => (coups < LONGEST_COUNT ? count(coups) : compact(coups));
  const note = i18n._(
    'By then, half of all runs have a 95% <dfn-interval>interval</dfn-interval> that leaves out zero. After {coups} coups, four runs in five do.',
    { coups: text(coupsToTell.most) },
  );
  return { term, value: text(coupsToTell.half), note: rich(note) };
}

export function breakdownTab(model: OddsModel): TemplateResult {
  const { chosenBet: bet, breakdown } = model;
  const { results, deals, exact, cards } = breakdown;
  const largest = Math.max(...results.map(({ contribution }) => Math.abs(contribution)));
  const spread = {
    term: rich(i18n._('<dfn-standard-deviation>Standard deviation</dfn-standard-deviation>')),
    value: decimal(exact.sd, 4),
    note: i18n._('The typical swing of one bet, for each point staked.'),
  };
  return html`<section class="panel stack breakdown ${colourOf(bet.id)}">
    <div class="row odds-head">
      <div>
        <h2>
          ${i18n._('Why does {name} have an edge of {edge}?', { name: bet.name, edge: percent(exact.mean, 2) })}
        </h2>
        <p>${bet.description}</p>
      </div>
      ${betMenu(model.settings, 'bet')}
    </div>
    <table class="data" aria-label=${i18n._('Results of the bet')}>
      <thead>
        <tr>
          ${Object.values(HEAD).map((text) => html`<th scope="col">${text}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${results.map((result) => resultRow(result, largest))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">${i18n._('In all')}</th>
          <td data-label=${HEAD.ways}>${count(deals)}</td>
          <td data-label=${HEAD.probability}>${percent(1, 4)}</td>
          <td></td>
          <td data-label=${i18n._('Edge')}><strong>${percent(exact.mean, 4)}</strong></td>
        </tr>
      </tfoot>
    </table>
    <p class="note prose">
      ${rich(i18n._('A <b>way</b> is one order of the next {cards} cards, and all ways are equally likely. Multiply each probability by its payout, and add them up: that is the <dfn-expected-value>expected value</dfn-expected-value>. The <dfn-edge>edge</dfn-edge> is the same number with the other sign. A <dfn-push>push</dfn-push> returns the stake.', { cards }))}
    </p>
    ${keyFigures([spread, fairFigure(breakdown), tellFigure(breakdown)])}
  </section>`;
}
