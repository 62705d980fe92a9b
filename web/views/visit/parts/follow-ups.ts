import { html, nothing, type TemplateResult } from 'lit';
import { OUTCOME_NAMES } from '../../../../src/rules/coup.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, decimal } from '../../../../src/text/numbers.ts';
import { type Fate, FATES, fatesOf } from '../../../../src/visit/hundred.ts';
import { handFor, type Way, type WayId } from '../../../../src/visit/outlook.ts';
import { colourOf } from '../../../kit/colours.ts';
import { link, rich } from '../../../kit/rich.ts';
import type { BetCost, VisitModel } from '../model.ts';
import { resultOf } from './result.ts';
import { costInWords, FATE_NAMES } from './words.ts';

const perHundred = ({ edge }: BetCost): string => decimal(100 * edge, 2);

function costRows(all: readonly BetCost[], chosen: string): TemplateResult {
  const dearest = Math.max(...all.map(({ edge }) => edge));
  const row = (bet: BetCost): TemplateResult =>
    html`<tr class="${colourOf(bet.id)} ${bet.id === chosen ? 'chosen' : ''}">
      <th scope="row">${bet.name}</th>
      <td>
        <span class="visit-bar" .style=${`--share: ${Math.max(0, bet.edge / dearest)}`}></span>
        ${perHundred(bet)}
      </td>
    </tr>`;
  return html`<table
    class="visit-costs result"
    aria-label=${i18n._('Cost for each 100 points staked')}
  >
    <tbody>
      ${all.map(row)}
    </tbody>
  </table>`;
}

function costsInWords(all: readonly BetCost[], chosen: string): string {
  const own = all.find(({ id }) => id === chosen) ?? all[0];
  const figures = {
    low: perHundred(all[0]),
    high: perHundred(all[all.length - 1]),
    own: perHundred(own),
  };
  return all[0].edge > 0
    ? i18n._(
        'Every bet costs you something: on average, from {low} to {high} for each 100 points that you stake. Yours costs <b>{own}</b>.',
        figures,
      )
    : i18n._(
        'With these payouts, the bets cost from {low} to {high} for each 100 points that you stake, on average. Yours costs <b>{own}</b>. A cost below 0 is a gain.',
        figures,
      );
}

export function costs({ costs: all, values, session }: VisitModel): TemplateResult {
  return html`<section class="stack">
    <h2>${i18n._('Which bets cost least?')}</h2>
    ${
      all
        ? html`<p class="result">${rich(costsInWords(all, values.bet))}</p>
            ${costRows(all, values.bet)}`
        : session.prompt()
    }
  </section>`;
}

const WAY_NAMES: Record<WayId, (hand: string) => string> = {
  steady: (hand) => i18n._('{hand}, with the same stake each time', { hand }),
  follow: () => i18n._('Follow the last winner on the scoreboard'),
  against: () => i18n._('Bet against the last winner'),
  doubling: (hand) => i18n._('{hand}, doubling the stake after each loss', { hand }),
};

/** A narrower part of a bar has no room for its number. */
const LEAST_LABELLED = 6;

function wayRow(way: Way, hand: string): TemplateResult {
  const fates = fatesOf(way);
  const part = (fate: Fate): TemplateResult =>
    html`<span class=${fate} .style=${`flex-grow: ${fates[fate]}`}>
      <span class="visually-hidden">${FATE_NAMES[fate]}</span>
      <span class=${fates[fate] < LEAST_LABELLED ? 'visually-hidden' : ''}
        >${count(fates[fate])}</span
      >
    </span>`;
  return html`<li>
    <b>${WAY_NAMES[way.id](hand)}</b>
    <div class="visit-split">${FATES.filter((fate) => fates[fate] > 0).map(part)}</div>
    <span class="note">${rich(costInWords(way.cost))}</span>
  </li>`;
}

export function ways(model: VisitModel): TemplateResult {
  const hand = OUTCOME_NAMES[handFor(model.values.bet)];
  const show = (all: readonly Way[]): TemplateResult =>
    html`<ul class="plain visit-key" aria-hidden="true">
        ${FATES.filter((fate) => all.some((way) => fatesOf(way)[fate] > 0)).map(
          (fate) => html`<li><span class="visit-swatch ${fate}"></span>${FATE_NAMES[fate]}</li>`,
        )}
      </ul>
      <ul class="plain stack visit-ways result">
        ${all.map((way) => wayRow(way, hand))}
      </ul>
      <p class="note">
        ${i18n._('Each bar is 100 visits with your stake, pocket and coups. Simulated figures can be a little off.')}
      </p>`;
  return html`<section class="stack">
    <h2>${i18n._('Does the scoreboard or a system help?')}</h2>
    <p>
      ${rich(i18n._('<b>No.</b> They can change how much you stake and how often you run out, but a bet costs the same for each point staked.'))}
    </p>
    ${resultOf(model.ways, show)}
    ${
      model.session.offers('systems')
        ? html`<p class="no-print">
            ${rich(i18n._('Test a system of your own in <a>Systems</a>.'), { a: link('#/systems') })}
          </p>`
        : nothing
    }
  </section>`;
}
