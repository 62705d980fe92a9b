import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { OUTCOME_NAMES, OUTCOMES, totalOf } from '../../../../src/rules/coup.ts';
import type { OpenedSample } from '../../../../src/samples/opened.ts';
import { outcomeOfShare } from '../../../../src/samples/settings.ts';
import { statisticName, valueText } from '../../../../src/samples/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, figure } from '../../../../src/text/numbers.ts';
import { OUTCOME_LETTERS } from '../../../kit/letters.ts';
import { playingCard } from '../../../kit/cards/playing-card.ts';
import { scrollingTable } from '../../../kit/data-table.ts';
import { field } from '../../../kit/fields.ts';
import type { SamplesModel } from '../model.ts';

function beads({ coups, counts }: OpenedSample): TemplateResult {
  const label = OUTCOMES.map((outcome) => `${OUTCOME_NAMES[outcome]} ${count(counts[outcome])}`);
  return html`<div class="sample-beads" role="img" aria-label=${label.join(', ')} translate="no">
    ${coups.map(
      ({ winner, counted }, at) =>
        html`<span
          class="${winner} ${counted ? 'counted' : ''}"
          data-letter=${OUTCOME_LETTERS[winner]}
          .style=${`--place: ${at / coups.length}`}
        ></span>`,
    )}
  </div>`;
}

/** How the coups became the value. */
function working({ values, draw }: SamplesModel, { value, size, counts }: OpenedSample): string {
  const outcome = outcomeOfShare(values.of);
  if (outcome) return `${count(counts[outcome])} ÷ ${count(size)}`;
  return draw.heap.statistic.kind === 'gain'
    ? i18n._('A gain of {gain} on {n, plural, one {# stake} other {# stakes}} of 1 point', {
        gain: figure(value * size),
        n: size,
      })
    : i18n._('Wins in a row by one hand. Ties are left out.');
}

function cards({ coups }: OpenedSample): TemplateResult {
  const hand = (side: readonly number[]): TemplateResult =>
    html`<span class="sample-hand">${side.map(playingCard)} <b>${totalOf(side)}</b></span>`;
  return scrollingTable(i18n._('Its cards'), {
    head: [i18n._('Coup'), OUTCOME_NAMES.player, OUTCOME_NAMES.banker],
    rows: coups.map(({ player, banker }, at) => [count(at + 1), hand(player), hand(banker)]),
  });
}

function contents(model: SamplesModel, sample: OpenedSample): TemplateResult {
  const { number, size, value, coups } = sample;
  return html`<h2>${i18n._('Sample {number}', { number: count(number) })}</h2>
    ${keyed(sample, beads(sample))}
    <p class="note" ?hidden=${coups.length === size}>
      ${i18n._('These are the first {shown} of its {size} coups.', { shown: count(coups.length), size: count(size) })}
    </p>
    <p class="sample-value">
      <span>${statisticName(model.values)}</span>
      <strong>${valueText(model.draw.heap.statistic, size, value)}</strong>
      <span class="note">${working(model, sample)}</span>
    </p>
    ${model.cards.render(i18n._('Its cards'), () => cards(sample), 'no-print')}`;
}

export function openSample(model: SamplesModel): TemplateResult {
  const { sample } = model;
  return html`<section class="panel stack open-sample">
    ${sample ? contents(model, sample) : html`<p class="note">${i18n._('Draw a sample, and its coups appear here.')}</p>`}
    <div class="no-print">
      ${field(model.settings, 'open', { placeholder: i18n._('the latest') })}
    </div>
  </section>`;
}
