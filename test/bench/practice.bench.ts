import { NO_CLASS } from '../../src/classroom/class.ts';
import { markPart, scoreOf } from '../../src/classroom/marking.ts';
import { lessonsTested, papersOf } from '../../src/classroom/papers.ts';
import { PROBLEMS } from '../../src/classroom/practice-items.ts';
import { MAX_SEATS, seedsOf } from '../../src/classroom/seat.ts';
import { kindsOf } from '../../src/practice/bank.ts';
import { problemOf } from '../../src/practice/problem.ts';
import { TESTED_LESSONS, testId } from '../../src/practice/stored.ts';
import { playTrial, STOPS } from '../../src/practice/trial.ts';
import { line } from './timing.ts';

/** In milliseconds of processor time. */
function timeOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Each seat hands in a neighbour's answers, so that some are right and most are wrong. */
function testsMarked() {
  const id = testId(lessonsTested(NO_CLASS).map((lesson) => lesson.id));
  const paper = papersOf(NO_CLASS, [], { problems: PROBLEMS }).find((each) => each.id === id);
  const items = paper.itemsFor({ seed: 'neighbour', answers: {} });
  const answers = Object.fromEntries(
    items.map(({ question }) => [question.id, question.key ?? 'Words.']),
  );
  return timeOf(() => {
    for (const index of seedsOf('bench', MAX_SEATS).keys())
      scoreOf(markPart(paper, { code: 'bench', number: index + 1 }, { answers }));
  });
}

function slowestTryIt() {
  const problems = TESTED_LESSONS.flatMap((lesson) =>
    kindsOf(lesson).flatMap((kind) =>
      ['a', 'b'].map((seed) => problemOf(kind, { use: 'practice', lesson, seed })),
    ),
  );
  const play = (trial) => [playTrial(trial, 'bench', STOPS.at(-1)), trial.truth()];
  return Math.max(...problems.map(({ trials = [] }) => timeOf(() => trials.map(play))));
}

export function run() {
  return [
    line('500 seats’ tests made and marked, from cold', testsMarked(), 'ms', { most: 2000 }),
    line('The slowest Try it, at 10,000 plays', slowestTryIt(), 'ms'),
  ];
}
