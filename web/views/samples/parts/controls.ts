import '../../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { USUAL_PAY } from '../../../../src/rules/bets.ts';
import { SUITS } from '../../../../src/rules/cards.ts';
import { ANY_CHANCE } from '../../../../src/samples/kinds/chance.ts';
import { PLAIN_STATISTICS } from '../../../../src/samples/settings.ts';
import { offersOf } from '../../../../src/samples/statistic.ts';
import { allBetsOf, USUAL_BETS } from '../../../../src/settings/bets.ts';
import { paySettings } from '../../../../src/settings/pay.ts';
import { shoeInWords, shoeSettings } from '../../../../src/settings/shoe.ts';
import { changesInWords, NO_VARIANT } from '../../../../src/settings/variant.ts';
import { gameLink } from '../../../../src/simulation/schemas.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { clauses } from '../../../../src/text/punctuation.ts';
import { button, menuField, smallButton } from '../../../kit/controls.ts';
import { downloadMenu, type MenuItem } from '../../../kit/download-menu.ts';
import { field, fields } from '../../../kit/fields.ts';
import { longCsvProgress, MOST_ROWS, saveLongCsv } from '../../../kit/long-csv.ts';
import { notices } from '../../../kit/notices.ts';
import { link, rich } from '../../../kit/rich.ts';
import { runControls } from '../../../kit/run-controls.ts';
import type { SamplesModel } from '../model.ts';
import { sizeLabel } from '../settings.ts';

const STEPS = [10, 100, 1000, 1e6];

/** The first menu has one item for all the bets, and it starts on this one. */
const FIRST_BET = 'banker';

function statisticMenu(model: SamplesModel): TemplateResult {
  const { values, settings, session, offer } = model;
  const plain = offersOf(values)
    .filter(({ needs }) => needs !== 'bets')
    .map(({ id, name }) => ({
      text: id,
      label: id === ANY_CHANCE ? i18n._('Any chance') : name,
    }));
  const anyBet = { text: FIRST_BET, label: i18n._('Mean gain on a bet') };
  return menuField('samples-of', settings.schema.settings.of.label, {
    choices: session.offers('bets') ? [...plain, anyBet] : plain,
    chosen: offer.needs === 'bets' ? FIRST_BET : values.of,
    choose: (of) => model.measure(of),
  });
}

/** The chance or the bet, where the statistic has one. */
function detail(model: SamplesModel): TemplateResult | typeof nothing {
  const { values, settings, offer } = model;
  if (values.of === ANY_CHANCE) return field(settings, 'chance');
  if (offer.needs !== 'bets') return nothing;
  return menuField('samples-bet', i18n._('Bet'), {
    choices: allBetsOf(values).map(({ id, name }) => ({ text: id, label: name })),
    chosen: values.of,
    choose: (of) => model.measure(of),
  });
}

function samplesDrawn(done: string, total: number): string {
  return i18n._('<b>{done}</b> of {total, plural, one {# sample} other {# samples}}', {
    done,
    total,
  });
}

export function drawControls(model: SamplesModel): TemplateResult {
  const { draw, settings } = model;
  const { job } = draw;
  // A draw that ends at once is not worth a Pause button, which a quick second tap would press.
  const pausable = draw.state === 'running';
  const step = (more: number): TemplateResult => button(`+${count(more)}`, () => draw.add(more));
  const third = detail(model);
  return html`<div class="draw-controls no-print ${third === nothing ? '' : 'two-rows'}">
      <div class="draw-what">
        ${statisticMenu(model)} ${third}
        ${field(settings, 'size', { label: sizeLabel(model.values) })}
      </div>
      <div class="draw-one" ?data-repeat=${!pausable}>
        ${runControls({
          job,
          state: job.running && !pausable ? 'idle' : job.state,
          done: draw.count,
          total: Math.max(draw.count, job.total),
          start: { label: i18n._('Draw a sample'), act: () => draw.add(1) },
          progress: samplesDrawn,
        })}
      </div>
      <div class="row draw-more" role="group" aria-label=${i18n._('Draw more samples')} data-repeat>
        ${STEPS.map(step)}
        ${button(i18n._('Reset'), () => draw.empty(), { look: 'quiet', free: true })}
      </div>
    </div>
    ${notices({ errors: [draw.refusal], news: [draw.shortfall] })}`;
}

export function changedShoe(model: SamplesModel): TemplateResult {
  const { values, settings, session } = model;
  const changes = changesInWords(session.offers('bets') ? values : { ...values, ...USUAL_BETS });
  const restore = (): void => {
    const own = !allBetsOf(USUAL_BETS).some(({ id }) => id === values.of);
    if (own && !PLAIN_STATISTICS.includes(values.of)) model.measure(PLAIN_STATISTICS[0]);
    settings.set({ ...NO_VARIANT, ...USUAL_PAY });
    // The button goes with its notice, and the keyboard's focus must not go too.
    document.querySelector<HTMLElement>('.tabs [aria-current]')?.focus();
  };
  const changed =
    model.usesShoe &&
    changes.length > 0 &&
    html`<span class="row">
      <span>${i18n._('This is a changed game: {changes}.', { changes: clauses(changes) })}</span>
      ${smallButton(i18n._('Back to the standard game'), restore, { look: 'no-print', free: true })}
    </span>`;
  return notices({ news: [changed] });
}

/** The file lists the samples on show, or as many as a spreadsheet can open. */
function samplesFile({ draw, saving, values }: SamplesModel): MenuItem {
  const samples = Math.min(draw.count, MOST_ROWS);
  return {
    label:
      samples < draw.count
        ? i18n._('The first {n, number} samples (CSV)', { n: samples })
        : i18n._('Every sample (CSV)'),
    disabled: samples === 0 || draw.job.running,
    act: (name) =>
      saveLongCsv(saving, name, samples, (signal) => draw.lines({ ...values, samples }, signal)),
  };
}

function shoeFields({ settings, session, values }: SamplesModel): TemplateResult {
  const { decks } = values;
  const odds = `${gameLink('odds', values)}&tab=bets`;
  const rig = (): void =>
    settings.edit(
      'remove',
      ['8', '9'].map((rank) => `${rank}x${SUITS.length * Number(decks)}`).join(),
    );
  return html`<div class="fields">
      ${fields(settings, shoeSettings)} ${field(settings, 'remove', { help: true })}
      ${session.offers('bets') ? fields(settings, paySettings) : nothing}
    </div>
    <div class="row">
      ${smallButton(i18n._('Take out the 8s and 9s'), rig, { disabled: decks === 'infinite' })}
      <span class="note"
        >${i18n._('Would a test notice? Measure the share of ties, and shade a tail.')}</span
      >
    </div>
    ${
      session.offers('bets')
        ? html`<p class="note">
            ${rich(i18n._('Design your own bets in <a>Odds</a>.'), { a: link(odds) })}
          </p>`
        : nothing
    }`;
}

/** What few people need: sharing, and the shoe, folded away. */
export function moreControls(model: SamplesModel): TemplateResult {
  const { settings, values, usesShoe } = model;
  const shoe = shoeInWords({ decks: values.decks, deal: 'fresh' });
  return html`<div class="stack no-print">
    <div class="row">
      <copy-button .text=${settings.href}></copy-button>
      ${model.fit.shown ? nothing : downloadMenu([samplesFile(model)])}
      ${longCsvProgress(model.saving)}
    </div>
    <details>
      <summary>${usesShoe ? i18n._('Settings: {shoe}', { shoe }) : i18n._('Settings')}</summary>
      <div class="panel stack">
        ${usesShoe ? shoeFields(model) : html`<div class="fields">${field(settings, 'seed')}</div>`}
      </div>
    </details>
  </div>`;
}
