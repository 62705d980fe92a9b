// What the charts of shares and of edges have in common.

import { guard } from 'lit/directives/guard.js';
import type { Reading } from '../../../../src/simulation/readings.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { percent } from '../../../../src/text/numbers.ts';
import { type Converging, valueText } from '../../../kit/charts/convergence.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import type { ChartSpec, Label } from '../../../kit/charts/plot.ts';
import { colourOf } from '../../../kit/colours.ts';
import type { SimulateModel } from '../model.ts';

/** The axis of coups is at least so long, and reaches so many times past the latest coup. */
const AXIS = { least: 100, ahead: 10, stepsPerTenfold: 2 };
const EXACT_DECIMALS = 4;

export function seriesOf({ earlier, run }: SimulateModel, reading: Reading): Converging {
  return {
    name: reading.name,
    colour: colourOf(reading.id),
    path: reading.path(),
    exact: reading.theory?.exact,
    others: earlier.map((tallies) => reading.path(run.upToMoment(tallies))),
  };
}

/**
 * The number of coups that axes are fitted to. While the run is rewound it moves in steps, so that
 * a line is seen to shorten against axes that stand still.
 */
export function zoomOf({ tally, run }: SimulateModel): number {
  if (!run.rewound) return tally.coups;
  const steps = Math.floor(AXIS.stepsPerTenfold * Math.log10(tally.coups));
  return 10 ** (steps / AXIS.stepsPerTenfold);
}

/** Where the axis of coups ends. It starts near and draws back, so that the first coups show. */
export function axisEnd(model: SimulateModel): number {
  const { values, tally, live } = model;
  const whole = tally.coups === 0 || (live && values.pace === 'max');
  if (whole) return values.coups;
  return Math.min(Math.max(AXIS.least, AXIS.ahead * zoomOf(model)), values.coups);
}

/** A chart of the run. While the numbers run, it is worked out only when a picture is due. */
export function runChart({ live, picturedAt }: SimulateModel, spec: () => ChartSpec): unknown {
  return guard([live ? picturedAt : {}], () => chart(spec(), { live }));
}

/** Says, in an empty chart, what is to come. */
export function invitation({ run }: SimulateModel, text: string): Label[] {
  if (run.state !== 'idle' || run.stepping) return [];
  return [{ mark: 'label', text, x: 'right', y: 'top', dx: -0.8, dy: 1.2, bold: true, size: 1.1 }];
}

/** A share or an edge so far, to the decimals that its chart gives. */
export function soFarText({ tally }: SimulateModel, { latest }: Reading): string {
  return latest ? valueText({ x: tally.coups, y: latest.mean }) : '?';
}

export function exactText({ theory }: Reading): string {
  if (!theory) return '';
  return i18n._('exact {value}', { value: percent(theory.exact.mean, EXACT_DECIMALS) });
}
