import { html, type TemplateResult } from 'lit';
import { i18n } from '../../../../src/text/i18n.ts';
import { compact, count } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { inHundred } from '../../../../src/visit/hundred.ts';
import type { Length } from '../../../../src/visit/outlook.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { namedAxis } from '../../../kit/charts/marks.ts';
import type { Bars, ChartSpec, Label } from '../../../kit/charts/plot.ts';
import type { VisitModel } from '../model.ts';
import { resultOf } from './result.ts';

const HALF_A_BAR = 0.34;
/** Above the tallest bar there is room for its label. */
const HEADROOM = 1.3;
const LEAST_PEAK = 10;

/** A rare win, or a very short visit, can make the chance rise at first. */
function titleOf(aheads: readonly number[]): string {
  const neverRises = aheads.every((ahead, at) => at === 0 || ahead <= aheads[at - 1]);
  return neverRises && aheads[aheads.length - 1] < aheads[0]
    ? i18n._('The longer you play, the less often you finish ahead')
    : i18n._('What if you play for longer?');
}

function lengthsChart(all: readonly Length[]): ChartSpec {
  const aheads = all.map(({ ahead }) => inHundred(ahead));
  const coupsTitle = i18n._('Coups you play');
  const aheadTitle = i18n._('Ahead, out of 100 visits');
  const sentences = all.map(({ coups }, at) =>
    i18n._('After {coups, plural, one {# coup} other {# coups}}: ahead in about {n} out of 100.', {
      coups,
      n: count(aheads[at]),
    }),
  );
  const own = all.findIndex((length) => length.own);
  const bars: Bars = {
    mark: 'bars',
    name: aheadTitle,
    colour: 'amber',
    readOut: (at) => sentences[at],
    items: all.map(({ ahead }, at) => ({
      x1: at - HALF_A_BAR,
      x2: at + HALF_A_BAR,
      y1: 0,
      y2: 100 * ahead,
      opacity: at === own ? 1 : 0.45,
    })),
  };
  const above = (at: number, text: string, dy: number): Label => ({
    mark: 'label',
    text,
    x: at,
    y: bars.items[at].y2,
    dy,
    align: 'center',
    bold: at === own,
    fixed: true,
  });
  return {
    id: 'ahead',
    title: titleOf(aheads),
    subtitle: all.some(({ simulated }) => simulated !== null)
      ? i18n._('The same bet, stake and pocket. Simulated figures can be a little off.')
      : i18n._('The same bet, stake and pocket.'),
    summary: paragraph(...sentences),
    height: 18,
    plot: () => ({
      x: {
        ...namedAxis(
          coupsTitle,
          all.map(({ coups }) => compact(coups)),
        ),
        grid: false,
      },
      y: {
        title: aheadTitle,
        min: 0,
        max: HEADROOM * Math.max(LEAST_PEAK, ...aheads),
        lastTick: 100,
        grid: false,
      },
      marks: [
        bars,
        ...aheads.map((ahead, at) => above(at, ahead > 0 ? count(ahead) : `< ${count(1)}`, -0.8)),
        above(own, i18n._('Your visit'), -2),
      ],
    }),
    table: () => ({
      head: [coupsTitle, aheadTitle],
      rows: all.map(({ coups }, at) => [count(coups), count(aheads[at])]),
    }),
    csv: () => [
      ['coups_played', 'chance_ahead', 'chance_run_out', 'mean_cost', 'simulated_visits'],
      ...all.map(({ coups, ahead, ruined, cost, simulated }) => [
        coups,
        ahead,
        ruined,
        cost,
        simulated,
      ]),
    ],
  };
}

export function lengths(model: VisitModel): TemplateResult {
  return html`<div class="visit-lengths">
    ${resultOf(model.lengths, (all) => chart(lengthsChart(all)))}
  </div>`;
}
