import './counting-run.ts';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { sizeOf } from '../../../src/rules/composition.ts';
import { shoeNumberSetting } from '../../../src/settings/run.ts';
import { fewestCards } from '../../../src/settings/shoe.ts';
import { counted } from '../../../src/text/numbers.ts';
import { downloadCsv } from '../../kit/download.ts';
import { field } from '../../shared/fields.ts';
import { betMenu } from './bet-menu.ts';
import type { Explorer } from './explorer.ts';
import { followChart, followRows } from './follow-chart.ts';

/** Why this game has no shoe to follow, if it has none. */
function obstacle({ odds: { game } }: Explorer): string | undefined {
  if (game.deal === 'infinite') {
    return 'An infinite shoe puts every card back, so its edges never move and there is nothing to count. Choose a number of decks.';
  }
  const [cards, needed] = [sizeOf(game.composition), fewestCards(game)];
  if (cards >= needed) return undefined;
  return `This shoe has ${counted(cards, 'card')}, and needs ${needed} to be dealt with this burn and cut card. Put some cards back, or change how it is dealt.`;
}

function following(explorer: Explorer): TemplateResult {
  const { settings, values, restingOdds } = explorer;
  const { seed, shoe, follow } = values;
  const next = (): void => settings.edit('shoe', shoeNumberSetting.format(shoe + 1));
  const save = (): void => downloadCsv(`baccarat ${seed} shoe ${shoe} edges`, followRows(explorer));
  return html`
    <div
      id="odds-follow"
      class="odds-controls no-print"
      role="group"
      aria-label="The shoe to follow"
      tabindex="-1"
    >
      ${betMenu(explorer, 'follow', 'Bet to follow')} ${field(settings, 'seed')}
      ${field(settings, 'shoe')}
      <button @click=${next}>Next shoe</button>
      <button @click=${save}>Shoe CSV</button>
    </div>
    <old-chart
      level="3"
      .spec=${guard([restingOdds, seed, shoe, follow], () => followChart(explorer))}
    ></old-chart>
    <odds-counting .explorer=${explorer} .values=${values}></odds-counting>
  `;
}

export function countingSection(explorer: Explorer): TemplateResult {
  const { settings } = explorer;
  const why = obstacle(explorer);
  return html`<section class="stack odds-count" aria-labelledby="odds-count">
    <h2 id="odds-count" tabindex="-1">Can counting beat it?</h2>
    <p>
      Every card dealt changes what is left, so the edges drift as a shoe goes on. A
      <dfn>counter</dfn> keeps track of the cards, and bets only when an edge has dropped below
      zero.
    </p>
    <details class="no-print">
      <summary>How the shoes are dealt</summary>
      <div class="panel stack">
        <p class="note">
          Dealing stops at the <dfn>cut card</dfn>, a marker near the end of the shoe. The counter
          sees the card that is turned for the burn, but not those discarded face down.
        </p>
        <div class="fields">
          ${(['burn', 'cut', 'oneMore'] as const).map((key) => field(settings, key, { help: true }))}
        </div>
      </div>
    </details>
    ${why ? html`<p class="notice">${why}</p>` : following(explorer)}
  </section>`;
}
