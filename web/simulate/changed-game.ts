import { html, type TemplateResult } from 'lit';
import { USUAL_PAY } from '../../src/rules/bets.ts';
import { CUSTOM_BET_ID } from '../../src/rules/custom-bet.ts';
import { linkTo } from '../../src/settings/link.ts';
import type { ValuesOf } from '../../src/settings/schema.ts';
import { changesInWords, NO_VARIANT } from '../../src/settings/variant.ts';
import { shareableSchema } from '../../src/simulation/schemas.ts';
import { notices } from '../shared/notices.ts';
import type { Dashboard } from './dashboard.ts';

/** Says so when the cards, the drawing table, a payout or a bet is changed, with ways back. */
export function changedGame({ settings, values }: Dashboard): TemplateResult {
  const changes = changesInWords(values);
  const own = values.bets.includes(CUSTOM_BET_ID);
  const odds =
    linkTo<ValuesOf<typeof shareableSchema>>('odds', shareableSchema, values) +
    (own ? `&bet=${CUSTOM_BET_ID}` : '');
  const restore = (): void => {
    settings.set({
      ...NO_VARIANT,
      ...USUAL_PAY,
      bets: own ? settings.schema.settings.bets.initial() : values.bets,
    });
    // The button goes with the notice, and the keyboard's focus must not go too.
    document.querySelector<HTMLElement>('.main-buttons .primary')?.focus();
  };
  const notice = html`<span class="row changed-game">
    <span><strong>This is a changed game:</strong> ${changes.join(', ')}.</span>
    <a class="button small no-print" href=${odds}>Change it in Odds</a>
    <button class="small no-print" @click=${restore}>Back to the standard game</button>
  </span>`;
  return notices({ news: [changes.length > 0 && notice] });
}
