import { html, nothing, type TemplateResult } from 'lit';
import { type BetResult, type Breakdown, breakdownOf } from '../../../src/odds/breakdown.ts';
import { conditionsFor } from '../../../src/odds/describe.ts';
import type { Bet } from '../../../src/rules/bets.ts';
import { conditionsInWords } from '../../../src/rules/custom-bet.ts';
import { PAYOUT } from '../../../src/settings/custom-bet.ts';
import { compact, count, counted, decimal, figure, percent } from '../../../src/text/numbers.ts';
import { colourOf } from '../../kit/colours.ts';
import { betMenu } from './bet-menu.ts';
import type { Explorer } from './explorer.ts';
import { keyFigure } from './key-figure.ts';

/** To as many decimals as a custom bet's payout may have. */
function payText(pay: number): string {
  return figure(Number(pay.toFixed(PAYOUT.decimals)));
}

function resultRow(bet: Bet, result: BetResult, largest: number): TemplateResult {
  const { pay, ways, probability, contribution } = result;
  const when = conditionsInWords(conditionsFor(bet, pay) ?? {});
  const width = `width: ${(100 * Math.abs(contribution)) / (largest || 1)}%`;
  return html`<tr>
    <th scope="row">
      ${pay > 0 ? 'Win' : pay === 0 ? 'Push' : 'Loss'}
      ${when ? html`<span class="note">when ${when}</span>` : nothing}
    </th>
    <td data-label="Ways">${count(ways)}</td>
    <td data-label="Probability">${percent(probability, 4)}</td>
    <td data-label="Payout">${pay > 0 ? '+' : ''}${payText(pay)}</td>
    <td data-label="Adds to the edge">
      ${percent(contribution, 4)}
      <i class="odds-meter ${pay > 0 ? '' : 'house'}" .style=${width}></i>
    </td>
  </tr>`;
}

function fairFigure({ results, fairFactor }: Breakdown): TemplateResult {
  const wins = results
    .filter(({ pay }) => pay > 0)
    .map(({ pay }) => pay)
    .reverse();
  if (fairFactor === null) {
    return keyFigure(
      'Fair payout',
      'None',
      'Only a bet that can both win and lose can be made fair.',
    );
  }
  const fair = wins.map((pay) => payText(pay * fairFactor));
  return wins.length === 1
    ? keyFigure(
        'Fair payout',
        `${fair[0]} to 1`,
        `That would leave no edge. It pays ${payText(wins[0])} to 1.`,
      )
    : keyFigure(
        'Fair payouts',
        `${decimal(fairFactor, 4)} × the present ones`,
        `That leaves no edge: ${fair.join('; ')} to 1.`,
      );
}

/** Beyond this, a count in full is too long to take in, and its last digits mean nothing. */
const LONGEST_COUNT = 1e9;

function tellFigure({ coupsToTell, exact }: Breakdown): TemplateResult {
  const term = 'Coups to tell the edge from zero';
  if (!coupsToTell)
    return keyFigure(term, 'No number would', 'This bet is fair: it has no edge to find.');
  if (exact.sd === 0) return keyFigure(term, count(1), 'This bet always ends the same way.');
  const text = (coups: number): string => (coups < LONGEST_COUNT ? count(coups) : compact(coups));
  const { half, most } = coupsToTell;
  return keyFigure(
    term,
    text(half),
    `About then, half of all runs can tell with 95% confidence. Four in five can by ${text(most)}.`,
  );
}

export function breakdownPanel(explorer: Explorer): TemplateResult {
  const { odds, chosen } = explorer;
  const bet = odds.bets[chosen];
  const breakdown = breakdownOf(bet, odds.theory.counts);
  const { results, deals, exact, cards } = breakdown;
  const largest = Math.max(...results.map(({ contribution }) => Math.abs(contribution)));
  return html`<section
    class="panel stack odds-breakdown ${colourOf(bet.id)}"
    aria-labelledby="odds-why"
  >
    <div class="odds-head">
      <div>
        <h2 id="odds-why" tabindex="-1">Where an edge comes from</h2>
        <p><strong class="coloured">${bet.name}:</strong> ${bet.description}</p>
      </div>
      ${betMenu(explorer, 'bet', 'Bet to explain')}
    </div>
    <table class="data" aria-label="Results of the bet">
      <thead>
        <tr>
          ${['Result', 'Ways', 'Probability', 'Payout', 'Adds to the edge'].map((text) => html`<th scope="col">${text}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${results.map((result) => resultRow(bet, result, largest))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">In all</th>
          <td data-label="Ways">${count(deals)}</td>
          <td data-label="Probability">${percent(1, 4)}</td>
          <td></td>
          <td data-label="Edge"><strong>${percent(exact.mean, 4)}</strong></td>
        </tr>
      </tfoot>
    </table>
    <p class="note">
      A <dfn>way</dfn> is one order of the next ${counted(cards, 'card')}, and all are equally
      likely. Each result adds its probability times what it costs the bettor, so wins count against
      the edge. A <dfn>push</dfn> returns the stake.
    </p>
    <dl class="odds-figures">
      ${keyFigure('Standard deviation', decimal(exact.sd, 4), 'The typical swing of one bet, in units staked.')}
      ${fairFigure(breakdown)} ${tellFigure(breakdown)}
    </dl>
  </section>`;
}
