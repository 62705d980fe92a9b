import { html, nothing, type TemplateResult } from 'lit';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { clauses } from '../../../../src/text/punctuation.ts';
import {
  type Fate,
  FATES,
  fatesOf,
  hundredVisits,
  type OneVisit,
} from '../../../../src/visit/hundred.ts';
import type { Outlook } from '../../../../src/visit/outlook.ts';
import { rich } from '../../../kit/rich.ts';
import type { VisitModel } from '../model.ts';
import { resultOf } from './result.ts';
import { costInWords, FATE_NAMES, roughResult, simulatedInWords } from './words.ts';

/** So many of the hundred visits are left out at each end, which keeps nine in ten. */
const UNUSUAL = 5;
/** The smallest dot, as a share of the width of the largest. */
const SMALLEST_DOT = 0.42;

function aheadInWords(n: number): string {
  if (n === 0) return i18n._('In <b>fewer than 1</b> visit out of 100 you finish ahead.');
  if (n === 100) return i18n._('In <b>more than 99</b> visits out of 100 you finish ahead.');
  return i18n._(
    '{n, plural, one {In about <b>#</b> visit out of 100 you finish ahead.} other {In about <b>#</b> visits out of 100 you finish ahead.}}',
    { n },
  );
}

function ranOutInWords({ values }: VisitModel, n: number): string {
  const coversEveryLoss = values.pocket >= values.stake * (values.coups + 1);
  if (n === 100) return i18n._('In <b>more than 99</b> you run out.');
  if (n > 0) return i18n._('In <b>{n}</b> you run out.', { n: count(n) });
  return coversEveryLoss
    ? i18n._('You bring too much to run out.')
    : i18n._('In <b>fewer than 1</b> you run out.');
}

function dots(visits: readonly OneVisit[], label: string): TemplateResult {
  const largest = Math.max(...visits.map(({ result }) => Math.abs(result))) || 1;
  const dot = ({ fate, result }: OneVisit): TemplateResult => {
    const size = SMALLEST_DOT + (1 - SMALLEST_DOT) * Math.sqrt(Math.abs(result) / largest);
    return html`<span
      class="visit-dot ${fate}"
      title=${roughResult(result)}
      .style=${`--size: ${size}`}
    ></span>`;
  };
  return html`<div class="visit-hundred" role="img" aria-label=${label}>${visits.map(dot)}</div>`;
}

function picture(outlook: Outlook, fates: Record<Fate, number>): TemplateResult {
  const visits = hundredVisits(outlook);
  const seen = FATES.filter((fate) => fates[fate] > 0);
  const label = clauses(seen.map((fate) => `${FATE_NAMES[fate]} ${count(fates[fate])}`));
  const usual = {
    high: roughResult(visits[UNUSUAL].result),
    low: roughResult(visits[visits.length - 1 - UNUSUAL].result),
  };
  return html`<figure class="stack result">
    ${dots(visits, label)}
    <ul class="plain visit-key">
      ${seen.map(
        (fate) =>
          html`<li>
            <span class="visit-dot ${fate}"></span>${FATE_NAMES[fate]} <b>${count(fates[fate])}</b>
          </li>`,
      )}
    </ul>
    <figcaption class="note">
      ${i18n._('Each dot is one visit. A larger dot is a larger gain or loss.')}
      ${usual.low === usual.high ? nothing : i18n._('About nine visits in ten end between {low} and {high} points.', usual)}
      ${outlook.simulated === null ? nothing : simulatedInWords(outlook.simulated)}
    </figcaption>
  </figure>`;
}

export function answer(model: VisitModel): TemplateResult {
  const show = (outlook: Outlook): TemplateResult => {
    const fates = fatesOf(outlook);
    return html`<div class="result" role="status">
        <p class="visit-ahead">${rich(aheadInWords(fates.ahead))}</p>
        <p class="visit-rest">
          <span>${rich(ranOutInWords(model, fates['ran-out']))}</span>
          <span>${rich(costInWords(outlook.cost))}</span>
        </p>
      </div>
      ${picture(outlook, fates)}`;
  };
  return html`<section class="panel visit-answer">${resultOf(model.answer, show)}</section>`;
}
