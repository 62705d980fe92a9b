import { answerInWords, rulesOf } from '../../src/questions/kinds.ts';
import type { Question } from '../../src/questions/question.ts';
import { splitFarOut } from '../../src/stats/stacks.ts';
import { i18n } from '../../src/text/i18n.ts';
import { count, figure, percent } from '../../src/text/numbers.ts';
import { offScaleLabels } from '../kit/charts/marks.ts';
import type { ChartSpec, Mark } from '../kit/charts/plot.ts';
import { dotPlot } from './dots.ts';

type Body = Omit<ChartSpec, 'id' | 'title' | 'height'>;

export function letterOf(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

function timesEach<T>(values: readonly T[], among: readonly T[]): [T, number][] {
  return among.map((each) => [each, values.filter((value) => value === each).length]);
}

function seatsText(answer: string, n: number): string {
  return i18n._('{n, plural, one {# seat} other {# seats}} answered “{answer}”.', { n, answer });
}

function choices(
  options: Readonly<Record<string, string>>,
  answers: readonly string[],
  truth?: string,
): Body {
  const counts = timesEach(answers, Object.keys(options));
  const marks = counts.flatMap(([option, y], x): Mark[] => {
    const right = option === truth;
    const colour = right || truth === undefined ? 'other' : 'outline';
    const text = right ? `✓ ${count(y)}` : count(y);
    return [
      {
        mark: 'bars',
        colour,
        items: [{ x1: x - 0.36, x2: x + 0.36, y1: 0, y2: y }],
        readOut: () => seatsText(options[option], y),
      },
      { mark: 'label', text, x, y, dy: -0.9, align: 'center', bold: true, size: 1.25, fixed: true },
    ];
  });
  const ticks = counts.map((_, value) => ({ value, label: letterOf(value) }));
  const most = Math.max(...counts.map(([, times]) => times));
  return {
    summary: counts.map(([, times], index) => `${letterOf(index)}: ${count(times)}`).join('; '),
    plot: () => ({
      x: { ticks, min: -0.6, max: counts.length - 0.4, grid: false },
      y: { title: i18n._('Seats'), min: 0, max: 1.2 * most, leastStep: 1 },
      marks,
    }),
    table: () => ({
      head: [i18n._('Answer'), i18n._('Seats'), i18n._('Share')],
      rows: counts.map(([option, n]) => [
        options[option],
        count(n),
        percent(n / answers.length, 0),
      ]),
    }),
    csv: () => [['answer', 'seats'], ...counts],
  };
}

function numbers(values: number[], quantity: string, truth?: { x: number; label: string }): Body {
  const sorted = [...values].sort((a, b) => a - b);
  const counts = timesEach(sorted, [...new Set(sorted)]);
  const others = truth ? [truth.x] : [];
  const { near, ...far } = splitFarOut(sorted, others);
  const step = near.every(Number.isInteger) ? 1 : 0;
  const { points: stacked, range, y, dots } = dotPlot(near, others, step);
  // Many give the same round number, and a stack of 45s must stand at 45.
  const points = stacked.map(({ x, y }) => {
    const own = near.filter((_, index) => stacked[index].x === x);
    return { x: own[0] === own.at(-1) ? own[0] : x, y };
  });
  return {
    subtitle: i18n._('One dot is one seat.'),
    summary: i18n._('{n, plural, one {# answer} other {# answers}}, from {low} to {high}.', {
      n: sorted.length,
      low: figure(sorted[0]),
      high: figure(sorted[sorted.length - 1]),
    }),
    plot: () => ({
      x: { ...range, title: quantity },
      y,
      marks: [
        truth && { mark: 'rule', dash: 0, width: 1, ...truth },
        {
          ...dots,
          points,
          colour: 'other',
          readOut: (dot) =>
            seatsText(figure(near[dot]), near.filter((value) => value === near[dot]).length),
        },
        ...offScaleLabels(far),
      ],
    }),
    table: () => ({
      head: [quantity, i18n._('Seats')],
      rows: counts.map(([value, times]) => [figure(value), count(times)]),
    }),
    csv: () => [['answer', 'seats'], ...counts],
  };
}

function bodyOf(question: Question, answers: readonly string[], truth?: string): Body | undefined {
  const spread = rulesOf(question).spread(question);
  if (spread.as === 'list') return undefined;
  if (spread.as === 'options') return choices(spread.options, answers, truth);
  const answer = answerInWords(question, truth) ?? truth ?? '';
  const line = truth
    ? { x: spread.valueOf(truth), label: i18n._('The truth: {answer}', { answer }) }
    : undefined;
  return numbers(answers.map(spread.valueOf), spread.quantity, line);
}

/** Until there is a `truth`, not even an axis hints at it. Writing has no chart. */
export function answersChart(
  lesson: string,
  question: Question,
  answers: readonly string[],
  truth?: string,
): ChartSpec | undefined {
  const { id, ask: title } = question;
  const body = bodyOf(question, answers, truth);
  return body && { id: `${lesson}-${id}`, title, height: 19, ...body };
}
