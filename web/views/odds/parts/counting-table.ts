import { html, type TemplateResult } from 'lit';
import { favours } from '../../../../src/counting/perfect.ts';
import { gainText, intervalText } from '../../../../src/counting/wording.ts';
import { englishName } from '../../../../src/rules/bets.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, percent } from '../../../../src/text/numbers.ts';
import { endsOf } from '../../../kit/charts/marks.ts';
import { smallButton } from '../../../kit/controls.ts';
import { scrollingTable } from '../../../kit/data-table.ts';
import type { Rows } from '../../../kit/download.ts';
import type { CountingModel } from '../counting-model.ts';

const DECIMALS = 4;

export function everyBetTable(model: CountingModel): TemplateResult {
  const { bets, trigger } = model.plan;
  const results = model.perfectResults;
  const rows = bets.map(({ id, name }, place) => {
    const perfect = results?.[place];
    const tagged = model.tagResults(place)?.at(trigger);
    const shoe = count(perfect?.best.shoe ?? 0);
    const label = i18n._('Shoe {shoe}: follow {name}', { shoe, name });
    const follow = (event: Event): void => {
      const tab = (event.currentTarget as Element).closest('.counting');
      model.follow(perfect?.best.shoe ?? 1, id);
      tab?.querySelector<HTMLElement>('.followed summary')?.focus();
      tab?.querySelector('.followed')?.scrollIntoView({ block: 'start' });
    };
    return [
      name,
      perfect ? percent(perfect.frequency) : '–',
      typeof perfect?.gainPerBet === 'number' ? percent(perfect.gainPerBet) : '–',
      perfect ? html`<b>${gainText(perfect, DECIMALS)}</b>` : '–',
      perfect ? intervalText(perfect, DECIMALS) : '–',
      perfect && favours(perfect.best.edge)
        ? smallButton(i18n._('Shoe {shoe}', { shoe }), follow, { label })
        : '–',
      tagged ? gainText(tagged, DECIMALS) : '–',
      tagged ? intervalText(tagged, DECIMALS) : '–',
    ];
  });
  const head = [
    i18n._('Bet'),
    i18n._('Coups bet on'),
    i18n._('Gain per bet'),
    i18n._('Units per 100 coups'),
    i18n._('95% interval'),
    i18n._('Best moment'),
    i18n._('With your tags'),
    i18n._('95% interval'),
  ];
  return html`<div class="stack">
    <p class="note">
      ${i18n._('What the perfect counter earns on each bet. The last columns try your tags and trigger on it.')}
    </p>
    ${scrollingTable(i18n._('What counting earns'), { head, rows })}
  </div>`;
}

/** The perfect counter's results, once they are whole. */
export function everyBetRows(model: CountingModel): Rows {
  const { shoes = 0, coups = 0 } = model.jobs.shoes.value ?? {};
  const head =
    'id,name,favourable,advantage,per_100_coups,interval_low,interval_high,shoes,coups,seed,sd_per_100';
  const rows = (model.perfectResults ?? []).map((result, place) => {
    const { frequency, gainPerBet, gainPer100, interval, sdPer100 } = result;
    const bet = model.plan.bets[place];
    const earned = [frequency, gainPerBet, gainPer100, ...endsOf(interval)];
    return [bet.id, englishName(bet), ...earned, shoes, coups, model.values.seed, sdPer100];
  });
  return [head.split(','), ...rows];
}
