import { html, nothing, type TemplateResult } from 'lit';
import { betName } from '../../../../src/systems/names.ts';
import type { ShownStreaks } from '../../../../src/systems/observed.ts';
import { streakRows } from '../../../../src/systems/rows.ts';
import type { Hand } from '../../../../src/systems/streaks.ts';
import { STREAK_HEAD, streakCells, streaksVerdict } from '../../../../src/systems/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { intervalsChart } from '../../../kit/charts/intervals.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import type { ChartSpec } from '../../../kit/charts/plot.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { field } from '../../../kit/fields.ts';
import { rich } from '../../../kit/rich.ts';
import { runControls } from '../../../kit/run-controls.ts';
import type { SystemsModel } from '../model.ts';
import type { StreaksModel } from '../streaks-model.ts';

function streakChart(report: ShownStreaks, hand: Hand): ChartSpec {
  const streaks = report.streaks.filter((streak) => streak.hand === hand);
  const name = { hand: betName(hand) };
  const spec = intervalsChart({
    id: `${hand}-streaks`,
    title:
      hand === 'banker'
        ? i18n._('A Banker streak does not make Banker hot')
        : i18n._('A Player streak does not make Banker due'),
    subtitle: i18n._(
      'What came next after so many {hand} wins in a row, with its <dfn-interval>interval</dfn-interval>.',
      name,
    ),
    quantity: i18n._('Banker’s share of the next coup, ties left out'),
    rowName: i18n._('{hand} wins in a row', name),
    rows: streaks.flatMap(({ length, orMore, bankerShare: value, interval }) =>
      value === null ? [] : [{ label: `${length}${orMore ? '+' : ''}`, value, interval }],
    ),
    exact: report.exactBankerShare,
    colour: hand,
  });
  return {
    ...spec,
    height: 21,
    table: () => ({ head: STREAK_HEAD, rows: streaks.map(streakCells) }),
  };
}

function findings({ counting }: StreaksModel, report: ShownStreaks): TemplateResult {
  const file = { name: 'streaks', disabled: !counting.value };
  return html`<div class="columns">
      ${(['banker', 'player'] as const).map((hand) => chart(streakChart(report, hand), { live: counting.running, level: 3 }))}
    </div>
    <p class="prose result">${counting.running ? nothing : streaksVerdict(report)}</p>
    <div class="row">
      ${downloadMenu([
        { ...file, label: i18n._('Streaks'), rows: () => streakRows(report) },
        { ...file, label: i18n._('Streaks (JSON)'), json: () => report },
      ])}
    </div>`;
}

export function streaksTab({ streaks }: SystemsModel): TemplateResult {
  const { settings, counting, report, values } = streaks;
  const progress = (done: string, total: number): string =>
    i18n._('<b>{done}</b> of {total, plural, one {# shoe} other {# shoes}}', { done, total });
  return html`<section class="stack">
    <h2>${i18n._('What follows a streak?')}</h2>
    <p class="prose">
      ${rich(i18n._('Betting on a trend works only if a <dfn-streak>streak</dfn-streak> changes the next coup. So count what really comes next, over all the shoes together. Averaging each shoe’s own share would be biased, and make streaks look likely to end.'))}
    </p>
    <div class="systems-choose no-print">
      ${field(settings, 'shoes')} ${runControls({ job: counting, total: values.shoes, progress })}
    </div>
    ${report ? findings(streaks, report) : nothing}
  </section>`;
}
