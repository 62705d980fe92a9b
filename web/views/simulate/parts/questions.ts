import { html, nothing, type TemplateResult } from 'lit';
import { USUAL_PAY } from '../../../../src/rules/bets.ts';
import { NO_VARIANT } from '../../../../src/settings/variant.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { percent } from '../../../../src/text/numbers.ts';
import { smallButton } from '../../../kit/controls.ts';
import { dataTable } from '../../../kit/data-table.ts';
import { notices } from '../../../kit/notices.ts';
import { rich } from '../../../kit/rich.ts';
import type { SimulateModel } from '../model.ts';
import type { SimulateValues } from '../settings.ts';

function rerunButton(
  model: SimulateModel,
  name: string,
  changes: Partial<SimulateValues>,
): TemplateResult {
  const rerun = (): void => {
    model.run.restart(changes);
    // The charts and the Pause button are at the top.
    document.querySelector<HTMLElement>('run-controls button')?.focus();
    scrollTo(0, 0);
  };
  return smallButton(name, rerun);
}

function freshShoeButton(model: SimulateModel): TemplateResult {
  return rerunButton(model, i18n._('Run again with a fresh shoe for every coup'), {
    deal: 'fresh',
  });
}

/** Shown where results may have left their bands for good, once the run is long enough. */
export function cutCardNotice(model: SimulateModel): TemplateResult {
  const notice = html`${rich(i18n._('This run is long enough to see the <dfn-cut-card>cut card</dfn-cut-card> move some results out of their bands. That is real, and not an error.'))}
  ${freshShoeButton(model)}`;
  return notices({ news: [model.cutCardShows && notice] });
}

function strayQuestion(): TemplateResult {
  return html`<section class="stack">
    <h2>${i18n._('Why does a line sometimes leave its band?')}</h2>
    <p>
      ${i18n._('A 95% band holds at each point, not along the whole path. A path has many points, so it has many chances to slip out. More than a third of honest runs leave the band somewhere between 100 and 10,000 coups.')}
    </p>
    <p>
      ${rich(i18n._('A <dfn-band>band</dfn-band> lies around the exact value, and says where runs should be. An <dfn-interval>interval</dfn-interval> lies around one run’s result, and says what that run alone can tell you.'))}
    </p>
  </section>`;
}

function cutCardQuestion(model: SimulateModel): TemplateResult {
  return html`<section class="stack">
    <h2>${i18n._('Why does a very long run miss some exact values?')}</h2>
    <p>
      ${rich(i18n._('A casino deals each shoe down to a <dfn-cut-card>cut card</dfn-cut-card>, not for a set number of coups. A shoe that gives many short coups has room for extra ones, and the cards that it has left make long ones. So the last coups are not quite like the first, which is the one that the exact values describe.'))}
    </p>
    <p>
      ${i18n._('The shift is tiny. With eight decks it takes a few hundred million coups to see it, and with fewer decks much less. Shuffle for every coup, and it is gone.')}
    </p>
    <div>
      ${model.game.deal === 'cut' ? freshShoeButton(model) : html`<p class="note">${i18n._('This run has no cut card.')}</p>`}
    </div>
  </section>`;
}

function decksQuestion(model: SimulateModel): TemplateResult | typeof nothing {
  const shoes = model.edgesByDecks;
  if (!shoes) return nothing;
  const label = i18n._('Exact edge');
  const head = [label, ...shoes[0].edges.map(({ name }) => name)];
  const rows = shoes.map(({ decks, edges }) => [
    i18n._('{decks, plural, one {# deck} other {# decks}}', { decks }),
    ...edges.map(({ exact }) => percent(exact.mean)),
  ]);
  const rerun = ({ decks }: { decks: number }): TemplateResult =>
    rerunButton(model, i18n._('Run {decks, plural, one {# deck} other {# decks}}', { decks }), {
      ...USUAL_PAY,
      ...NO_VARIANT,
      path: null,
      decks,
      deal: 'fresh',
    });
  return html`<section class="stack">
    <h2>${i18n._('Why do books give two sets of edges?')}</h2>
    <p>
      ${i18n._('Both sets are right, for different shoes. A card that has been dealt cannot come again in that coup, and this matters more in a small shoe. With one deck a matching card is harder to find, so ties are rarer and Tie costs more.')}
    </p>
    ${dataTable(label, { head, rows })}
    <div class="row">${shoes.map(rerun)}</div>
  </section>`;
}

export function questionsTab(model: SimulateModel): TemplateResult {
  return html`<div class="columns">
    ${strayQuestion()} ${cutCardQuestion(model)} ${decksQuestion(model)}
  </div>`;
}
