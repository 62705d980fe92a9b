import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Coup, OUTCOME_NAMES, OUTCOMES, totalOf } from '../../../../src/rules/coup.ts';
import type { OpenedSample } from '../../../../src/samples/opened.ts';
import { kindOf } from '../../../../src/samples/statistic.ts';
import { valueText } from '../../../../src/samples/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { OUTCOME_LETTERS } from '../../../kit/letters.ts';
import { playingCard } from '../../../kit/cards/playing-card.ts';
import { scrollingTable } from '../../../kit/data-table.ts';
import { field } from '../../../kit/fields.ts';
import type { SamplesModel } from '../model.ts';

interface Bead {
  /** A class that gives its colour. */
  colour: string;
  letter: string;
  counted: boolean;
}

function beadsOf(sample: OpenedSample): Bead[] {
  if ('coups' in sample) {
    return sample.coups.map(({ winner, counted }) => ({
      colour: winner,
      letter: OUTCOME_LETTERS[winner],
      counted,
    }));
  }
  return sample.trials.map(({ face, counted }) => ({
    colour: face ? 'other die' : 'other',
    letter: face ? count(face) : counted ? '✓' : '',
    counted,
  }));
}

function beadsInWords(sample: OpenedSample): string {
  if (!('coups' in sample)) return i18n._('Its trials, with the successes filled in');
  return OUTCOMES.map((each) => `${OUTCOME_NAMES[each]} ${count(sample.counts[each])}`).join(', ');
}

function beadRows(beads: readonly Bead[], label: string): TemplateResult {
  return html`<div class="sample-beads" role="img" aria-label=${label} translate="no">
    ${beads.map(
      ({ colour, letter, counted }, at) =>
        html`<span
          class="${colour} ${counted ? 'counted' : ''}"
          data-letter=${letter}
          .style=${`--place: ${at / beads.length}`}
        ></span>`,
    )}
  </div>`;
}

function cards(coups: readonly Coup[]): TemplateResult {
  const hand = (side: readonly number[]): TemplateResult =>
    html`<span class="sample-hand">${side.map(playingCard)} <b>${totalOf(side)}</b></span>`;
  return scrollingTable(i18n._('Its cards'), {
    head: [i18n._('Coup'), OUTCOME_NAMES.player, OUTCOME_NAMES.banker],
    rows: coups.map(({ player, banker }, at) => [count(at + 1), hand(player), hand(banker)]),
  });
}

function contents(model: SamplesModel, sample: OpenedSample): TemplateResult {
  const { number, size, value } = sample;
  const { statistic } = model.draw.heap;
  const beads = beadsOf(sample);
  return html`<h2>${i18n._('Sample {number}', { number: count(number) })}</h2>
    ${keyed(sample, beadRows(beads, beadsInWords(sample)))}
    <p class="note" ?hidden=${beads.length === size}>
      ${i18n._('These are the first {shown} of {size}.', { shown: count(beads.length), size: count(size) })}
    </p>
    <p class="sample-value result">
      <span>${model.offer.name}</span>
      <strong>${valueText(statistic, size, value)}</strong>
      <span class="note">${kindOf(statistic).working(size, value)}</span>
    </p>
    ${'coups' in sample ? model.cards.render(i18n._('Its cards'), () => cards(sample.coups), 'no-print') : nothing}`;
}

function absence({ opensUndrawn, values }: SamplesModel): string {
  return opensUndrawn
    ? i18n._('There is no sample {number} yet. Samples drawn: {drawn}.', {
        number: count(values.open ?? 0),
        drawn: count(values.samples),
      })
    : i18n._('Draw a sample, and it appears here.');
}

export function openSample(model: SamplesModel): TemplateResult {
  const { sample } = model;
  return html`<section class="panel stack open-sample">
    ${sample ? contents(model, sample) : html`<p class="note" role="status">${absence(model)}</p>`}
    <div class="no-print">
      ${field(model.settings, 'open', { placeholder: i18n._('the latest') })}
    </div>
  </section>`;
}
