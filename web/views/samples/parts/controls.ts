import '../../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { USUAL_PAY } from '../../../../src/rules/bets.ts';
import { SUITS } from '../../../../src/rules/cards.ts';
import { PLAIN_STATISTICS } from '../../../../src/samples/settings.ts';
import { statisticName } from '../../../../src/samples/wording.ts';
import { allBetsOf, USUAL_BETS } from '../../../../src/settings/bets.ts';
import { paySettings } from '../../../../src/settings/pay.ts';
import { shoeInWords, shoeSettings } from '../../../../src/settings/shoe.ts';
import { changesInWords, NO_VARIANT } from '../../../../src/settings/variant.ts';
import { gameLink } from '../../../../src/simulation/schemas.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { clauses } from '../../../../src/text/punctuation.ts';
import { choicesOf, type Menu, menuField, smallButton } from '../../../kit/controls.ts';
import { downloadMenu, type MenuItem } from '../../../kit/download-menu.ts';
import { field, fields } from '../../../kit/fields.ts';
import { longCsvProgress, saveLongCsv } from '../../../kit/long-csv.ts';
import { notices } from '../../../kit/notices.ts';
import { link, rich } from '../../../kit/rich.ts';
import { runControls } from '../../../kit/run-controls.ts';
import type { DrawModel } from '../draw-model.ts';
import type { SamplesModel } from '../model.ts';

const STEPS = [10, 100, 1000, 1e6];

function statisticMenu(model: SamplesModel): TemplateResult {
  const { values, settings, session } = model;
  const named = (ids: readonly string[]): Menu['choices'] =>
    choicesOf(ids, (of) => statisticName({ ...values, of }));
  return menuField('samples-of', settings.schema.settings.of.label, {
    choices: named(PLAIN_STATISTICS),
    group: session.offers('bets') && {
      label: i18n._('Mean gain on a bet'),
      choices: named(allBetsOf(values).map(({ id }) => id)),
    },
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
  const { drawing, quick } = draw;
  const step = (more: number): TemplateResult =>
    html`<button @click=${() => draw.add(more)}>+${count(more)}</button>`;
  return html`<div class="draw-controls no-print">
      ${statisticMenu(model)} ${field(settings, 'size')}
      <div class="draw-one" ?data-repeat=${quick || !drawing.running}>
        ${runControls({
          job: drawing,
          state: quick ? 'idle' : drawing.state,
          done: draw.count,
          total: Math.max(draw.count, drawing.total),
          start: { label: i18n._('Draw a sample'), act: () => draw.add(1) },
          progress: samplesDrawn,
        })}
      </div>
      <div class="row draw-more" role="group" aria-label=${i18n._('Draw more samples')} data-repeat>
        ${STEPS.map(step)}
        <button class="quiet" data-free @click=${() => draw.reset()}>${i18n._('Reset')}</button>
      </div>
    </div>
    ${notices({ errors: [draw.refusal] })}`;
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
    changes.length > 0 &&
    html`<span class="row">
      <span>${i18n._('This is a changed game: {changes}.', { changes: clauses(changes) })}</span>
      ${smallButton(i18n._('Back to the standard game'), restore, { look: 'no-print', free: true })}
    </span>`;
  return notices({ news: [changed] });
}

function samplesFile(draw: DrawModel): MenuItem {
  const { listable: samples, drawing, saving } = draw;
  const values = { ...draw.values, samples };
  return {
    label:
      samples < draw.count
        ? i18n._('The first {n, number} samples (CSV)', { n: samples })
        : i18n._('Every sample (CSV)'),
    disabled: samples === 0 || drawing.running,
    act: (name) => saveLongCsv(saving, name, samples, (signal) => draw.lines(values, signal)),
  };
}

/** What few people need: sharing, and the shoe, folded away. */
export function moreControls(model: SamplesModel): TemplateResult {
  const { settings, session, values } = model;
  const { decks } = values;
  const odds = `${gameLink('odds', values)}&tab=bets`;
  const rig = (): void =>
    settings.edit(
      'remove',
      ['8', '9'].map((rank) => `${rank}x${SUITS.length * Number(decks)}`).join(),
    );
  return html`<div class="stack no-print">
    <div class="row">
      <copy-button .text=${settings.href}></copy-button>
      ${values.tab === 'fit' ? nothing : downloadMenu([samplesFile(model.draw)])}
      ${longCsvProgress(model.draw.saving)}
    </div>
    <details>
      <summary>
        ${i18n._('Settings: {shoe}', { shoe: shoeInWords({ decks, deal: 'fresh' }) })}
      </summary>
      <div class="panel stack">
        <div class="fields">
          ${fields(settings, shoeSettings)} ${field(settings, 'remove', { help: true })}
          ${session.offers('bets') ? fields(settings, paySettings) : nothing}
        </div>
        <div class="row">
          <button class="small" ?disabled=${decks === 'infinite'} @click=${rig}>
            ${i18n._('Take out the 8s and 9s')}
          </button>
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
        }
      </div>
    </details>
  </div>`;
}
