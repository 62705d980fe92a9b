import { html, type TemplateResult } from 'lit';
import { betsFor, MAIN_BETS, USUAL_PAY } from '../../src/rules/bets.ts';
import { fullDecks } from '../../src/rules/composition.ts';
import { changedCells } from '../../src/rules/cells.ts';
import { PUNTO_BANCO } from '../../src/rules/drawing.ts';
import { cutCardShows } from '../../src/simulation/cut-card.ts';
import { theoryOf } from '../../src/simulation/theory.ts';
import { counted, percent } from '../../src/text/numbers.ts';
import { drawingTable } from '../shared/cards/drawing-table.ts';
import { dataTable } from '../shared/data-table.ts';
import type { Dashboard } from './dashboard.ts';
import type { DashboardValues } from './settings.ts';

function rerunButton(
  dashboard: Dashboard,
  name: string,
  changes: Partial<DashboardValues>,
): TemplateResult {
  const rerun = (): void => {
    if (!dashboard.settings.confirm()) return;
    dashboard.runWith(changes);
    // The charts and the Pause button are at the top.
    document.querySelector<HTMLElement>('.main-buttons .primary')?.focus();
    scrollTo(0, 0);
  };
  return html`<button class="small" @click=${rerun}>${name}</button>`;
}

function freshShoeButton(dashboard: Dashboard): TemplateResult {
  return rerunButton(dashboard, 'Rerun with a fresh shoe for every coup', { deal: 'fresh' });
}

const intervalKey = html`<li>
  <i class="key-interval"></i
  ><span><dfn>95% interval</dfn>, around this run’s value: what the run alone can tell you.</span>
</li>`;

/** How to read the funnels. The cut card's note takes its place only when it may show. */
export function chartKey(dashboard: Dashboard): TemplateResult {
  if (dashboard.exactHidden)
    return html`<div class="chart-key note">
      <ul>
        ${intervalKey}
      </ul>
    </div>`;
  const shows = cutCardShows(dashboard.game, dashboard.tally.coups);
  return html`<div class="chart-key note">
    <ul>
      <li>
        <i class="key-exact"></i
        ><span><dfn>Exact value</dfn>, found by counting every possible deal.</span>
      </li>
      <li>
        <i class="key-band"></i
        ><span
          ><dfn>95% band</dfn>, around the exact value: where 95% of runs are at each point.</span
        >
      </li>
      ${intervalKey}
    </ul>
    <div class="stack">
      <p>
        A band holds at each point, not along the whole path. More than a third of honest runs leave
        it somewhere between 100 and 10,000 coups, so a stray is no sign of a fault.
      </p>
      <div class="swap" ?hidden=${dashboard.game.deal !== 'cut'}>
        <p class=${shows ? 'absent' : ''}>
          Exact values describe a coup off the top of a shoe. This run deals each shoe down to a cut
          card, which moves long-run values by a hair. It takes a very long run to see it.
        </p>
        <p class="notice ${shows ? '' : 'absent'}">
          This run is long enough to see the cut card move some bets and totals out of their bands.
          That is real, and explained below. ${freshShoeButton(dashboard)}
        </p>
      </div>
    </div>
  </div>`;
}

export function cutCardSection(dashboard: Dashboard): TemplateResult {
  const { deal } = dashboard.game;
  return html`<section class="stack">
    <h2>Why a long run leaves some bands</h2>
    <p>
      A casino deals each shoe down to a cut card, not for a set number of coups. A shoe that
      happens to give short, four-card coups fits more of them in, and the cards it has left for
      those extra coups are the kind that make long ones. So coups near the cut card are not quite
      like a coup off the top, which is what the exact values describe.
    </p>
    <p>
      With eight decks the shift is a hundredth or two of a percentage point. After a few hundred
      million coups it pushes Big, Small and some of the heat map’s cells outside their bands; with
      fewer decks it shows much sooner. It is no error. Shuffle for every coup, and it is gone.
    </p>
    <div>
      ${deal === 'cut' ? freshShoeButton(dashboard) : html`<p class="note">This run has no cut card.</p>`}
    </div>
  </section>`;
}

const COMPARED_DECKS = [1, 8];

export function decksSection(dashboard: Dashboard): TemplateResult {
  const bets = betsFor(USUAL_PAY).slice(0, MAIN_BETS.length);
  const rows = COMPARED_DECKS.map((decks) => {
    const { edges } = theoryOf(
      { composition: fullDecks(decks), drawing: PUNTO_BANCO, deal: 'fresh' },
      bets,
    );
    return [counted(decks, 'deck'), ...edges.map(({ exact }) => percent(exact.mean))];
  });
  return html`<section class="stack">
    <h2>Why books quote two sets of edges</h2>
    <p>
      Both sets are right, for different shoes. A card that has been dealt cannot come again in that
      coup, which matters more in a small shoe: with one deck a matching card is harder to find, so
      ties are rarer and Tie costs more. Guides often print the one-deck figures beside an
      eight-deck game.
    </p>
    ${dataTable('Exact edges with the usual payouts', { head: ['Exact edge', ...bets.map(({ name }) => name)], rows })}
    <div class="row">
      ${COMPARED_DECKS.map((decks) =>
        rerunButton(dashboard, `Run ${counted(decks, 'deck')}, freshly shuffled`, {
          ...USUAL_PAY,
          decks,
          remove: [],
          drawing: PUNTO_BANCO,
          deal: 'fresh',
        }),
      )}
    </div>
  </section>`;
}

export function rulesSection({ game, exactHidden }: Dashboard): TemplateResult {
  const changed = changedCells(game.drawing);
  return html`<section class="section columns">
    <div class="stack">
      <h2>Baccarat in a minute</h2>
      <p>
        Two hands are dealt, called Player and Banker. They are only names: anyone may bet on
        either, or on a tie. An ace counts 1, two to nine count their number, and tens and court
        cards count 0. A hand’s total is the last digit of the sum, and the higher total wins.
      </p>
      <p>
        Each hand gets two cards. If either has 8 or 9, a <dfn>natural</dfn>, the coup is over.
        Otherwise a fixed table says who draws a third card, Player first. Nobody chooses anything,
        which is why every probability can be counted exactly.
      </p>
      <p ?hidden=${exactHidden}>
        Banker’s rule depends on Player’s third card, so Banker wins a little more often. The house
        takes that back, and more, as a commission on Banker’s wins.
      </p>
      <p class="note" ?hidden=${changed.length === 0}>
        That describes the standard table. This run’s table differs in the boxed cells.
      </p>
    </div>
    ${drawingTable(game.drawing, { lit: changed })}
  </section>`;
}
