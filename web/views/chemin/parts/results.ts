// A match's charts and table.

import { html, nothing, type TemplateResult } from 'lit';
import type { Party, PartyReading } from '../../../../src/chemin/results.ts';
import { PARTY_NAMES } from '../../../../src/chemin/wording.ts';
import { outcomeCounts } from '../../../../src/rules/tally.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, decimalsFor, exactPercent, percent, signed } from '../../../../src/text/numbers.ts';
import { rangeText } from '../../../../src/text/ranges.ts';
import { convergenceChart, type Converging } from '../../../kit/charts/convergence.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import type { SeriesColour } from '../../../kit/colours.ts';
import { scrollingTable } from '../../../kit/data-table.ts';
import { rich } from '../../../kit/rich.ts';
import type { CheminModel } from '../model.ts';

const COLOURS: Record<Party, SeriesColour> = {
  player: 'player',
  banker: 'banker',
  bankerAfterCut: 'banker',
  house: 'other',
};

export function charts(
  { match, values }: CheminModel,
  readings: readonly PartyReading[],
): TemplateResult {
  const { state, tally } = match.run;
  if (readings.length === 0)
    return html`<p class="note">${i18n._('Counting every possible deal…')}</p>`;
  const seriesOf = (...parties: Party[]): Converging[] =>
    readings
      .filter(({ party }) => parties.includes(party))
      .map(({ party, path, latest, theory }) => ({
        name: PARTY_NAMES[party],
        colour: COLOURS[party],
        path,
        interval: latest?.interval,
        exact: theory?.exact,
      }));
  const both = {
    quantity: i18n._('Gain per stake'),
    coups: values.pace === 'step' ? Math.max(100, tally.coups) : values.coups,
  };
  const paying = seriesOf('player', 'bankerAfterCut', 'house');
  const bothLose = paying.slice(0, 2).every(({ exact }) => exact && exact.mean < 0);
  const rate = exactPercent(values.commission);
  const whole = convergenceChart({
    ...both,
    id: 'gains',
    title: i18n._('One side gains what the other loses'),
    subtitle: i18n._(
      'The whole <dfn-run>run</dfn-run>, with no commission. A tie counts as a stake made.',
    ),
    series: seriesOf('player', 'banker').map((each) => ({
      ...each,
      name: each.colour === 'banker' ? i18n._('Banker') : each.name,
    })),
    height: 28,
  });
  const close = convergenceChart({
    ...both,
    id: 'gains-close-up',
    title: bothLose
      ? i18n._('With {rate} commission, both sides lose', { rate })
      : i18n._('The {rate} commission comes out of Banker’s wins', { rate }),
    subtitle: i18n._('The latest coups, up close. The house stakes nothing.'),
    series: paying,
    closeUp: true,
  });
  const live = state === 'running';
  return html`<div class="columns">${chart(whole, { live })} ${chart(close, { live })}</div>`;
}

export function results(
  { match, showsExact }: CheminModel,
  readings: readonly PartyReading[],
): TemplateResult {
  const { tally } = match.run;
  const decimals = decimalsFor(1 / Math.sqrt(tally.coups || 1));
  const text = (value: number): string => percent(value, decimals);
  const rows = readings.map(({ party, latest, theory: known }) => [
    PARTY_NAMES[party],
    latest ? text(latest.mean) : '–',
    latest?.interval ? rangeText(latest.interval, text) : '–',
    ...(known
      ? [
          percent(known.exact.mean, Math.max(4, decimals)),
          typeof known.distance === 'number' ? signed(known.distance, 1) : '–',
        ]
      : []),
  ]);
  const exact = showsExact ? [i18n._('Exact'), i18n._('Distance (z-score)')] : [];
  const head = [i18n._('Gain per stake'), i18n._('So far'), i18n._('95% interval'), ...exact];
  const won = tally.coups > 0 && outcomeCounts(tally);
  const title = i18n._('Each side’s result');
  const bands = i18n._(
    'The shaded <dfn-band>95% band</dfn-band> holds at each point, so many fair runs leave it somewhere. Luck alone takes the <dfn-distance>distance</dfn-distance> past 2 in about 1 run in 20.',
  );
  return html`<section class="stack">
    <h2>${title}</h2>
    ${scrollingTable(title, { head, rows })}
    <p class="note">
      ${
        won
          ? i18n._('Coups won: Banker {banker}, Player {player}. Ties: {tie}.', {
              banker: count(won.banker),
              player: count(won.player),
              tie: count(won.tie),
            })
          : i18n._('Nothing has been dealt yet.')
      }
      ${showsExact ? rich(bands) : nothing}
    </p>
    <p>
      ${i18n._('Try always drawing against Banker’s best reply, and then against the punto banco table. Then set Banker to the equilibrium, and see whether any habit of Player’s does better than another.')}
    </p>
  </section>`;
}
