// Try it: a problem's own experiment, played a few times and then many, beside the student's answer.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { toFigures } from '../../../../../src/practice/figures.ts';
import { type Played, STOPS, type Trial } from '../../../../../src/practice/trial.ts';
import { amountOf } from '../../../../../src/questions/amount.ts';
import { BETWEEN_BLANKS } from '../../../../../src/questions/kinds/blanks.ts';
import { hashOf } from '../../../../../src/settings/link.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import { count, figure } from '../../../../../src/text/numbers.ts';
import { paragraph } from '../../../../../src/text/punctuation.ts';
import { boxAround, keepFocus } from '../../../../course/keep-focus.ts';
import { chart } from '../../../../kit/charts/lab-chart.ts';
import type { ChartSpec, Plot } from '../../../../kit/charts/plot.ts';
import { button } from '../../../../kit/controls.ts';
import type { LessonsModel } from '../../model.ts';
import type { PracticeModel } from '../../practice-model.ts';

const COLOURS = ['player', 'banker'] as const;
const MEASURES: Record<Trial['measure'], string> = {
  chance: i18n._('Share so far'),
  mean: i18n._('Mean so far'),
  spread: i18n._('Standard deviation so far'),
};
/** A long run is drawn from so many plays on, so that its first wide swings do not hide its end. */
const SETTLING_PLAYS = 10;

const rounded = (value: number): string => figure(toFigures(value, 3));

interface Run {
  trial: Trial;
  played: Played;
  /** Absent while the problem is open. */
  truth?: number;
  answer?: number;
}

function resultOf({ name, measure }: Trial, n: number, value: number): string {
  const values = { n, value: rounded(value), times: count(Math.round(n * value)) };
  const text = {
    chance: i18n._(
      'It happened in {times} of {n, plural, one {# play} other {# plays}}. That is a share of {value}.',
      values,
    ),
    mean: i18n._('After {n, plural, one {# play} other {# plays}}, the mean is {value}.', values),
    spread: i18n._(
      'After {n, plural, one {# play} other {# plays}}, the standard deviation is {value}.',
      values,
    ),
  }[measure];
  return name ? i18n._('{label}: {text}', { label: name, text }) : text;
}

function marksOf(
  { trial, played: { path }, truth, answer }: Run,
  index: number,
  alone: boolean,
): Plot['marks'] {
  const colour = COLOURS[index];
  const name = trial.name ?? MEASURES[trial.measure];
  const readOut = (at: number): string => resultOf(trial, path[at].x, path[at].y);
  const shape = index === 0 ? 'disc' : 'square';
  const isTruth = truth !== undefined && answer !== undefined && rounded(truth) === rounded(answer);
  const truthLabel = (value: number): string =>
    isTruth
      ? i18n._('Your answer, and exact: {value}', { value: rounded(value) })
      : i18n._('Exact: {value}', { value: rounded(value) });
  const label = (text: string, y: number, look: 'ink' | 'amber'): Plot['marks'][number] => ({
    mark: 'label',
    text,
    x: 'right',
    y,
    dx: -0.6,
    dy: -0.9,
    colour: look,
    bold: true,
  });
  return [
    truth !== undefined && { mark: 'rule', y: truth, dash: 0, opacity: 0.7 },
    truth !== undefined && label(truthLabel(truth), truth, 'ink'),
    ...(answer === undefined || isTruth
      ? []
      : [
          { mark: 'rule', y: answer, colour: 'amber', width: 1.2 } as const,
          label(i18n._('Your answer: {value}', { value: rounded(answer) }), answer, 'amber'),
        ]),
    { mark: 'line', name, points: path, colour, width: 1.3, readOut },
    { mark: 'dots', points: path.length <= STOPS[1] ? path : path.slice(-1), colour, shape },
    !alone && { mark: 'label', text: name, x: 'left', y: 'top', dx: 0.8, colour, shape },
  ];
}

function chartOf(runs: readonly Run[], plays: number): ChartSpec {
  const { measure, name, conditional } = runs[0].trial;
  const from = plays > STOPS[2] ? SETTLING_PLAYS : 1;
  const heights = runs.flatMap(({ played, truth, answer }) => [
    ...played.path.filter(({ x }) => x >= from).map(({ y }) => y),
    ...[truth, answer].filter((value) => value !== undefined),
  ]);
  const isShare = measure === 'chance';
  if (heights.length === 0 || (isShare && plays <= STOPS[1])) heights.push(0, 1);
  const low = Math.min(...heights);
  const high = Math.max(...heights);
  const margin = 0.18 * (high - low) || 1;
  return {
    id: 'try-it',
    title: (runs.length === 1 && name) || i18n._('The experiment, played again and again'),
    subtitle: conditional
      ? i18n._('A play counts only if it agrees with what you were told.')
      : undefined,
    height: 20,
    plot: () => ({
      x: {
        title: i18n._('Number of plays'),
        scale: 'log',
        min: from,
        max: Math.max(STOPS[1], plays),
      },
      y: {
        title: MEASURES[measure],
        min: low >= 0 ? Math.max(0, low - margin) : low - margin,
        // The names of two lines stand above them.
        max: high + (runs.length > 1 ? 3 : 1) * margin,
        lastTick: isShare ? 1 : undefined,
      },
      marks: runs.flatMap((run, index) => marksOf(run, index, runs.length === 1)),
    }),
  };
}

function runsOf({ problem, played, standing, lastTry }: PracticeModel): Run[] {
  const numbers = lastTry?.split(BETWEEN_BLANKS) ?? [];
  return (problem.trials ?? []).map((trial, index) => ({
    trial,
    played: played[index],
    truth: standing === 'open' ? undefined : trial.truth(),
    answer: trial.tests === undefined ? undefined : amountOf(numbers[trial.tests])?.value,
  }));
}

function results({ problem, played, plays }: PracticeModel): TemplateResult[] {
  return (problem.trials ?? []).map((trial, index) => {
    const { path, last } = played[index];
    // A trial that is alone has its name as the chart's title.
    const name = played.length > 1 ? trial.name : undefined;
    const latest =
      last && plays <= STOPS[1] && i18n._('Last play: {outcome}.', { outcome: last.inWords() });
    const end = path.at(-1);
    return html`<p>${paragraph(latest, end && resultOf({ ...trial, name }, plays, end.y))}</p>`;
  });
}

function samplesLink(model: LessonsModel, { problem, standing }: PracticeModel): unknown {
  if (!problem.samples || standing === 'open' || !model.session.offers('samples')) return nothing;
  const texts = Object.entries(problem.samples).map(
    ([name, value]) => [name, String(value)] as const,
  );
  return html`<a href=${hashOf('samples', Object.fromEntries(texts))}
    >${i18n._('Change this experiment in Samples')}</a
  >`;
}

export function tryIt(model: LessonsModel, practice: PracticeModel): unknown {
  const { problem, mayTry, plays, nextStop, standing, lastTry } = practice;
  if (!problem.trials) return nothing;
  const heading = html`<h3>${i18n._('Try it')}</h3>`;
  if (!mayTry) {
    const wait = i18n._(
      'Give an answer first. Then you can play this experiment many times, and see what happens.',
    );
    return html`<section class="practice-try waiting">
      ${heading}
      <p class="note">${wait}</p>
    </section>`;
  }
  const upTo = (many: number) => (event: Event) => {
    practice.playUpTo(many);
    keepFocus(boxAround(event));
  };
  const goOn = (stop: number): TemplateResult =>
    button(
      i18n._('{n, plural, one {Play it once} other {Play it # times}}', { n: stop }),
      upTo(stop),
      { repeat: true },
    );
  const singly = plays > 0 && plays < STOPS[1];
  return html`<section class="practice-try stack" tabindex="-1">
    <div class="row" data-free>
      ${heading} ${nextStop === undefined ? nothing : goOn(nextStop)}
      ${singly ? button(i18n._('One more'), upTo(plays + 1), { repeat: true }) : nothing}
    </div>
    <div role="status">${plays > 0 ? results(practice) : nothing}</div>
    ${guard([problem, plays, standing, lastTry], () => (plays > 0 ? chart(chartOf(runsOf(practice), plays), { level: 4 }) : nothing))}
    ${samplesLink(model, practice)}
  </section>`;
}
