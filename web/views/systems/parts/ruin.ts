// How systems fail, beside the theory of it: the gambler's ruin, and the streak that breaks Martingale.

import { html, type TemplateResult } from 'lit';
import { stopsOf } from '../../../../src/systems/contest.ts';
import { FAN_STOPS } from '../../../../src/systems/fan.ts';
import { breakingRun } from '../../../../src/systems/martingale.ts';
import { chanceText } from '../../../../src/systems/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import type { ChartSpec, Plot, Shape } from '../../../kit/charts/plot.ts';
import { rich } from '../../../kit/rich.ts';
import type { Contestant, SystemsModel } from '../model.ts';
import { coupsAxis, fromStart } from './charts.ts';

/** A chance below this would be a flat line. */
const LEAST_CHANCE_DRAWN = 1e-5;

interface Failure extends Pick<Contestant, 'name' | 'colour'> {
  shape: Shape;
  observed: number[];
  exact?: number[] | null;
}

function failuresOf({ name, colour, plan, failed, theory }: Contestant): Failure[] {
  const ruined: Failure = {
    name: i18n._('{name}: ruined', { name }),
    colour,
    shape: 'disc',
    observed: failed.ruined,
    exact: theory?.flat?.ruinedBy,
  };
  const n = breakingRun(plan);
  const beaten: Failure = {
    name: i18n._('{name}: {n, plural, one {# loss} other {# losses}} in a row', { name, n }),
    colour,
    shape: 'ring',
    observed: failed.beaten,
    exact: theory?.martingale?.beatenBy,
  };
  // Where the breaking streak is always ruin, one series says both.
  const same =
    failed.beaten.some(Boolean) &&
    failed.ruined.every((each, stop) => each === failed.beaten[stop]);
  return (same ? [beaten] : [ruined, beaten]).filter(
    ({ observed, exact }) => observed.some(Boolean) || (exact?.at(-1) ?? 0) > LEAST_CHANCE_DRAWN,
  );
}

function failureChart(stops: number[], failures: readonly Failure[]): ChartSpec {
  const marks = (
    { name, colour, shape, observed, exact }: Failure,
    index: number,
  ): Plot['marks'] => [
    exact && {
      mark: 'line',
      name: i18n._('{name}: exact', { name }),
      colour,
      width: 0.75,
      points: fromStart(stops, exact),
    },
    { mark: 'dots', name, colour, shape, points: fromStart(stops, observed).slice(1) },
    { mark: 'label', text: name, colour, shape, x: 'left', y: 'top', dy: 1.2 * index, fixed: true },
  ];
  const highest =
    Math.max(0, ...failures.flatMap(({ observed, exact }) => [...observed, ...(exact ?? [])])) ||
    0.01;
  const y = {
    title: i18n._('Share of the bettors'),
    format: 'percent',
    min: 0,
    max: Math.min(1, highest * (1.1 + 0.1 * failures.length)),
  } as const;
  const ends = failures.map(({ name, observed }) =>
    i18n._('{name}, {share} of the bettors.', {
      name,
      share: chanceText(observed[observed.length - 1]),
    }),
  );
  return {
    id: 'ruin',
    title: i18n._('The chance of failure only ever grows'),
    subtitle: i18n._('Dots are these bettors. Lines are the exact chance, where theory gives one.'),
    summary: paragraph(...ends) || i18n._('Nobody here was ruined.'),
    height: 24,
    plot: () => ({ x: coupsAxis(stops[stops.length - 1]), y, marks: failures.flatMap(marks) }),
  };
}

function theoryInWords({ name, theory, plan }: Contestant, coups: number): string {
  const { flat, martingale } = theory ?? {};
  const sentences: (string | false | null)[] = [];
  if (flat && plan.bankroll < Infinity) {
    sentences.push(
      flat.ruined === 0
        ? i18n._(
            '“{name}” has next to no chance of ruin within {coups, plural, one {# coup} other {# coups}}.',
            { name, coups },
          )
        : i18n._(
            '“{name}” is the classic gambler’s ruin. The exact chance of ruin within {coups, plural, one {# coup} other {# coups}} is {chance}.',
            { name, coups, chance: chanceText(flat.ruined) },
          ),
      plan.target < Infinity &&
        i18n._('The chance of leaving at the target is {chance}.', {
          chance: chanceText(flat.reachedTarget),
        }),
    );
  }
  if (martingale) {
    const { losses: n, cost, series, beatenBy } = martingale;
    sentences.push(
      i18n._(
        '“{name}” cannot double after {n, plural, one {# loss} other {# losses}} in a row. Together they cost {cost, plural, one {# point} other {# points}}.',
        { name, n, cost },
      ),
      Math.min(plan.bankroll, plan.mostStake) === Infinity &&
        i18n._('That is this page’s ceiling: any real table or purse gives out far sooner.'),
      series &&
        i18n._('Any one series of doubling ends that way with chance {chance}.', {
          chance: chanceText(series.failure),
        }),
      beatenBy &&
        i18n._(
          'The exact chance of meeting such a streak within {coups, plural, one {# coup} other {# coups}} is {chance}.',
          { coups, chance: chanceText(beatenBy[beatenBy.length - 1]) },
        ),
    );
  }
  return paragraph(...sentences);
}

export function ruin(model: SystemsModel, all: readonly Contestant[]): TemplateResult {
  const { coups } = model.contest;
  const stops = stopsOf(coups, FAN_STOPS);
  const failures = all.flatMap(failuresOf);
  return html`<div class="stack systems-lead">
    <div ?hidden=${failures.length === 0}>
      ${chart(failureChart(stops, failures), { live: model.run.state === 'running' })}
    </div>
    <details ?open=${failures.length === 0 && model.bettors > 0}>
      <summary>${i18n._('What theory says of ruin')}</summary>
      <div class="panel stack">
        ${all
          .map((each) => theoryInWords(each, coups))
          .filter(Boolean)
          .map((text) => html`<p>${text}</p>`)}
        <p ?hidden=${failures.length > 0 || model.bettors === 0}>
          ${paragraph(
            i18n._('Nobody here was ruined.'),
            i18n._(
              'Test the tip “Gambler’s ruin” or “Double after a loss” to see failure beside its exact chance.',
            ),
          )}
        </p>
        <p class="note">
          ${rich(i18n._('Theory is worked out for flat bets on every coup and for Martingale, unless the stay is very long. It takes coups to be <dfn-independent>independent</dfn-independent>, as they very nearly are.'))}
        </p>
      </div>
    </details>
  </div>`;
}
