import './counting.css';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Earnings } from '../../../../src/counting/earnings.ts';
import { triggerRows } from '../../../../src/counting/rows.ts';
import { deckTotal, WRITTEN } from '../../../../src/counting/tags.ts';
import {
  earningsInWords,
  gainText,
  intervalText,
  noEffectsInWords,
} from '../../../../src/counting/wording.ts';
import { RANKS } from '../../../../src/rules/cards.ts';
import { shoeSettings } from '../../../../src/settings/shoe.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, decimal, figure, signed } from '../../../../src/text/numbers.ts';
import { marks } from '../../../../src/text/punctuation.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { button } from '../../../kit/controls.ts';
import type { MenuItem } from '../../../kit/download-menu.ts';
import { field, fields, segments, segmentsField } from '../../../kit/fields.ts';
import { rich } from '../../../kit/rich.ts';
import { runControls } from '../../../kit/run-controls.ts';
import { betMenu } from './bet-menu.ts';
import { edgeByCountChart, shoeChart, triggersChart } from './counting-charts.ts';
import { everyBetRows, everyBetTable } from './counting-table.ts';
import type { CountingModel, Obstacle, Watcher } from '../counting-model.ts';
import { SHOES } from '../settings.ts';

function obstacleInWords(obstacle: Obstacle): string {
  if (obstacle.kind === 'infinite') {
    return i18n._(
      'An infinite shoe puts every card back, so its edges never move and there is nothing to count. Choose a number of decks.',
    );
  }
  return i18n._(
    'This shoe has {cards, plural, one {# card} other {# cards}}, and needs {needed} to be dealt with this burn and cut card. Put some cards back, or change how it is dealt.',
    { cards: obstacle.cards, needed: count(obstacle.needed) },
  );
}

function tagStrip({ plan: { tags, correlation, followable } }: CountingModel): TemplateResult {
  const total = deckTotal(tags);
  const notes = [
    correlation !== null &&
      i18n._(
        'Correlation with the <dfn-effect-of-removal>effects of removal</dfn-effect-of-removal>: {correlation}, where 1 is best.',
        {
          correlation: decimal(correlation, 2),
        },
      ),
    !followable && noEffectsInWords(),
    total !== 0 &&
      i18n._('A whole deck adds up to {total}, not 0, so the count drifts as the shoe goes on.', {
        total: signed(total, 0),
      }),
  ];
  return html`<div class="tag-strip">
    <dl aria-label=${i18n._('Tags')}>
      ${WRITTEN.map(
        (value) =>
          html`<div data-sign=${Math.sign(tags[value])}>
            <dt>${value === 0 ? '10–K' : RANKS[value - 1]}</dt>
            <dd>${signed(tags[value], 0)}</dd>
          </div>`,
      )}
    </dl>
    <p class="note">
      ${notes.map((note) => (note ? html`<span>${rich(note)}</span>${marks().gap}` : nothing))}
    </p>
  </div>`;
}

function controls(model: CountingModel): TemplateResult {
  const { settings, values, plan } = model;
  const typed = values.tags !== 'effects';
  const sources = [
    { text: 'effects', label: i18n._('Best fit') },
    { text: 'typed', label: i18n._('My own') },
  ];
  const choose = (source: string): void => model.useOwnTags(source === 'typed');
  return html`<div class="panel columns counting-plan">
    <div class="counting-fields no-print">
      ${betMenu(settings, 'follow')}
      ${field(settings, 'trigger', { placeholder: i18n._('{trigger} (automatic)', { trigger: figure(plan.trigger) }) })}
      ${segments(i18n._('Tags'), sources, typed ? 'typed' : 'effects', choose)}
      ${typed ? field(settings, 'tags') : field(settings, 'largestTag')}
    </div>
    ${tagStrip(model)}
  </div>`;
}

function ofShoes(done: string, total: number): string {
  return i18n._('<b>{done}</b> of {total, plural, one {# shoe} other {# shoes}}', { done, total });
}

function verdict(
  model: CountingModel,
  watcher: Watcher,
  title: string,
  earnings?: Earnings,
): TemplateResult {
  const job = model.jobs[watcher];
  const shoes = model.values[watcher];
  const more =
    shoes < SHOES[watcher].max
      ? { label: i18n._('10× more'), act: () => model.count(watcher, 10 * shoes) }
      : undefined;
  const start =
    job.state === 'idle' ? { label: i18n._('Count'), act: () => model.count(watcher) } : more;
  const [result, ...risks] = earnings ? earningsInWords(earnings, watcher === 'shoes') : [];
  return html`<section
    class="panel stack counting-verdict"
    data-counter=${watcher}
    aria-label=${title}
  >
    <h3>${title}</h3>
    <p class="result">
      ${rich(i18n._('<b>{gain}</b> units per 100 coups', { gain: earnings ? gainText(earnings) : '–' }))}
      <span class="note"
        >${earnings ? i18n._('95% interval: {range}', { range: intervalText(earnings) }) : nothing}</span
      >
    </p>
    <div class="counting-words result">
      <p>${result}</p>
      <p class="note">${risks.map((sentence) => html`<span>${sentence}</span>${marks().gap}`)}</p>
    </div>
    ${runControls({ job, start, total: shoes, progress: ofShoes })}
  </section>`;
}

function followedShoe(model: CountingModel): TemplateResult {
  const { settings, values } = model;
  return html`<div class="stack">
    <div class="row counting-shoe no-print">
      ${field(settings, 'shoe')}
      ${button(i18n._('Next shoe'), () => settings.edit('shoe', String(values.shoe + 1)), { repeat: true })}
    </div>
    ${guard([values], () => chart(shoeChart(model), { level: 3 }))}
  </div>`;
}

function results(model: CountingModel): TemplateResult {
  const { plan, jobs, shoeFold, betsFold } = model;
  const tagged = model.tagResults();
  const shown = { live: jobs.tagShoes.running || jobs.shoes.running, level: 3 };
  return html`${controls(model)}
    <div class="columns">
      ${verdict(model, 'tagShoes', i18n._('Counting with these tags'), tagged?.at(plan.trigger))}
      ${verdict(model, 'shoes', i18n._('Perfect counter'), model.perfectResults?.[plan.place])}
    </div>
    <p class="note">
      ${i18n._('A unit is one stake. The perfect counter knows the exact edge before every coup, which takes a computer. In the long run no count earns more.')}
    </p>
    <div class="columns">
      ${chart(edgeByCountChart(model, tagged), shown)} ${chart(triggersChart(model, tagged), shown)}
    </div>
    ${shoeFold.render(i18n._('Follow one shoe'), () => followedShoe(model), 'followed')}
    ${betsFold.render(i18n._('Every bet'), () => everyBetTable(model))}`;
}

export function countingDownloads(model: CountingModel): MenuItem[] {
  const { jobs } = model;
  return [
    {
      label: i18n._('Every trigger'),
      name: 'triggers',
      disabled: !jobs.tagShoes.value,
      rows: () => triggerRows(model.tagResults()?.triggers ?? []),
    },
    {
      label: i18n._('Perfect counter'),
      name: 'counting',
      disabled: !jobs.shoes.value,
      rows: () => everyBetRows(model),
    },
  ];
}

export function countingTab({ counting: model }: { counting: CountingModel }): TemplateResult {
  const { settings, obstacle } = model;
  return html`<section class="stack counting">
    <h2>${i18n._('Can counting cards beat it?')}</h2>
    <p class="prose">
      ${rich(i18n._('Every card dealt changes what is left. A counter adds up a small number, its tag, for each card seen, and bets only when the <dfn-true-count>true count</dfn-true-count> is high.'))}
    </p>
    ${obstacle ? html`<p class="notice">${obstacleInWords(obstacle)}</p>` : results(model)}
    <details class="no-print">
      <summary>${i18n._('How the shoes are dealt')}</summary>
      <div class="panel stack">
        <p class="note">
          ${rich(i18n._('Dealing stops at the <dfn-cut-card>cut card</dfn-cut-card>. The counter sees the card that is turned for the <dfn-burn>burn</dfn-burn>, but not those put aside face down.'))}
        </p>
        <div class="fields">
          ${fields(settings, shoeSettings, { except: ['decks'] })} ${fields(settings, SHOES)}
          ${segmentsField(settings, 'counted')}
        </div>
      </div>
    </details>
  </section>`;
}
