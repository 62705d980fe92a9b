import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { i18n } from '../../../../src/text/i18n.ts';
import { compact } from '../../../../src/text/numbers.ts';
import { button, slider, smallButton } from '../../../kit/controls.ts';
import type { SimulateModel } from '../model.ts';
import type { RewindableRun } from '../run-model.ts';

/** A phone has room to name so many powers of ten. Of more, it names every other one. */
const MOST_NAMED_ON_A_PHONE = 5;

function isPowerOfTen(coups: number): boolean {
  return /^10+$/.test(String(coups));
}

function afterCoups(n: number): string {
  return i18n._('After {n, plural, one {# coup} other {# coups}}', { n });
}

/** A pointer cannot hit one checkpoint in two hundred, so round numbers have buttons of their own. */
function milestones(run: RewindableRun, stops: readonly number[]): TemplateResult {
  const round = stops.filter(isPowerOfTen);
  const reached = round.filter((coups) => coups <= run.count).length;
  const milestone = (coups: number): TemplateResult =>
    html`<span .style=${`--along: ${stops.indexOf(coups) / (stops.length - 1)}`}>
      ${button(compact(coups), () => run.rewindTo(coups), {
        look: 'quiet',
        disabled: coups > run.count,
        free: true,
        repeat: true,
      })}
    </span>`;
  return html`<div class="milestones ${round.length > MOST_NAMED_ON_A_PHONE ? 'many' : ''}">
    ${guard([run.end, reached], () => round.map(milestone))}
  </div>`;
}

/** The whole run as a line, along which the moment on show is dragged. */
export function rewindControl({ run, tally }: SimulateModel): TemplateResult {
  const { stops } = run;
  const placeOf = (coups: number): number => stops.findIndex((stop) => stop >= coups);
  const dealt = placeOf(run.count) / Math.max(1, stops.length - 1);
  const toLatest = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    run.rewindTo(run.count);
    // The button is about to be disabled, and the keyboard's focus must not go with it.
    currentTarget.parentElement?.querySelector('input')?.focus();
  };
  return html`<div
    class="rewind no-print"
    role="group"
    aria-labelledby="rewind-label"
    ?data-dealt=${run.count > 0}
    ?data-rewound=${run.rewound}
  >
    <label id="rewind-label" for="rewind">${i18n._('Rewind')}</label>
    <div class="timeline" .style=${`--along: ${dealt}`}>
      ${slider({
        id: 'rewind',
        max: stops.length - 1,
        value: placeOf(tally.coups),
        inWords: afterCoups(tally.coups),
        slide: (place) => run.rewindTo(stops[place]),
      })}
      ${milestones(run, stops)}
    </div>
    ${smallButton(i18n._('Latest'), toLatest, { disabled: !run.rewound, free: true })}
  </div>`;
}
