import { html, type TemplateResult } from 'lit';
import { USUAL_PAY } from '../../../../src/rules/bets.ts';
import { USUAL_BETS } from '../../../../src/settings/bets.ts';
import { writeSettings } from '../../../../src/settings/schema.ts';
import { changesInWords, NO_VARIANT, variantSettings } from '../../../../src/settings/variant.ts';
import { gameLink } from '../../../../src/simulation/schemas.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { clauses } from '../../../../src/text/punctuation.ts';
import { smallButton } from '../../../kit/controls.ts';
import { notices } from '../../../kit/notices.ts';
import type { SimulateModel } from '../model.ts';
import type { SimulateValues } from '../settings.ts';

/** The button goes with its notice, and the keyboard's focus must not go too. */
function wayBack(
  { settings }: SimulateModel,
  label: string,
  changes: Partial<SimulateValues>,
): TemplateResult {
  const restore = (): void => {
    settings.set(changes);
    document.querySelector<HTMLElement>('run-controls button')?.focus();
  };
  return smallButton(label, restore, { look: 'no-print' });
}

/** The tab of Odds on which the game's change is made. */
function oddsTabOf(values: SimulateValues): string {
  const changed = Object.keys(writeSettings({ settings: variantSettings }, values));
  if (['custom-bet', 'more-bets', 'pays'].some((name) => changed.includes(name))) return 'bets';
  return changed.includes('drawing') ? 'drawing' : 'shoe';
}

function changedGame(model: SimulateModel): TemplateResult | false {
  const { values } = model;
  const offered = model.session.offers('bets') ? values : { ...values, ...USUAL_BETS };
  const changes = clauses(changesInWords(offered));
  if (!changes) return false;
  const odds = `${gameLink('odds', values)}&tab=${oddsTabOf(values)}`;
  const standard = { ...NO_VARIANT, ...USUAL_PAY, deal: 'cut', path: null } as const;
  return html`<span class="row">
    <span>${i18n._('This is a changed game: {changes}.', { changes })}</span>
    <a class="button small no-print" href=${odds}>${i18n._('Change it in Odds')}</a>
    ${wayBack(model, i18n._('Back to the standard game'), standard)}
  </span>`;
}

/** A student whose seed has changed would otherwise not know why the teacher's key disagrees. */
function awayFromSeat(model: SimulateModel): TemplateResult | false {
  const { seed } = model.session;
  if (seed === undefined || seed === model.values.seed) return false;
  return html`<span class="row">
    <span>${i18n._('This run is not your seat’s, so it is not on the teacher’s chart.')}</span>
    ${wayBack(model, i18n._('Back to my seat’s cards'), { seed })}
  </span>`;
}

export function runNotices(model: SimulateModel): TemplateResult {
  return notices({ news: [changedGame(model), awayFromSeat(model)] });
}
