// A lesson as it is shown from the front of the room. Each step is a few slides, a press apart.

import type { Dial, Lesson, Prediction, Step } from './lesson.ts';
import { stopsOf } from './steps.ts';

/** What stands beside the picture. */
type Subject =
  | { shows: 'text' | 'task' | 'working' | 'deal' | 'result' | 'run' }
  | { shows: 'writing' | 'model' | 'takeaway' }
  | { shows: 'prediction' | 'comparison'; prediction: Prediction }
  | { shows: 'point'; point: number };

/** How far the step has got. */
interface Progress {
  dealt: number;
  solved: boolean;
  dial?: number;
}

export type Slide = Subject & Progress;

/** No step has more. */
export const MOST_SLIDES = 30;
/** A clicker visits so many of a dial's places, besides its first. */
const DIAL_STOPS = 4;

function dialStops({ values, initial }: Dial): number[] {
  const spread = Array.from({ length: DIAL_STOPS }, (_, stop) =>
    Math.round((stop * (values.length - 1)) / (DIAL_STOPS - 1)),
  );
  return [...new Set([initial, ...spread.map((place) => values[place])])];
}

/** What earlier steps have dealt of this step's deal. */
export function dealtBefore({ steps }: Lesson, index: number): number {
  const { deal } = steps[index];
  const earlier = steps.slice(0, index).filter((step) => deal && step.deal?.id === deal.id);
  return Math.min(Math.max(0, ...earlier.flatMap(stopsOf)), stopsOf(steps[index]).at(-1) ?? 0);
}

/** Whether its text needs a slide of its own, before whatever follows. */
function opensWithText(step: Step): boolean {
  // A deal starts from its empty picture.
  return step.text.length > 0 || (!!step.deal && !step.predict && !step.task);
}

/** `points` is how many paragraphs its explanation has. */
export function slidesOf(lesson: Lesson, index: number, points: number): Slide[] {
  const step = lesson.steps[index];
  const { predict = [], compare = [], deal, dial, longRun, write } = step;
  const slides: Slide[] = [];
  let progress: Progress = { dealt: dealtBefore(lesson, index), solved: !step.task };
  const add = (subject: Subject, changes?: Partial<Progress>): void => {
    progress = { ...progress, ...changes };
    slides.push({ ...subject, ...progress });
  };
  // With nothing to do first, the text stands beside the result.
  const hasWork = !!step.predict || !!step.task || !!deal || !!longRun;
  const isJustResult = !hasWork && (!!dial || !!step.says);
  if (opensWithText(step) && !isJustResult) add({ shows: 'text' });
  for (const prediction of predict) add({ shows: 'prediction', prediction });
  if (step.task) {
    add({ shows: 'task' });
    add({ shows: 'working' }, { solved: true });
  }
  for (const dealt of stopsOf(step)) if (dealt > progress.dealt) add({ shows: 'deal' }, { dealt });
  if (longRun) add({ shows: 'run' });
  if (dial) for (const place of dialStops(dial)) add({ shows: 'result' }, { dial: place });
  else if (step.says && !longRun) add({ shows: 'result' });
  for (const prediction of compare) add({ shows: 'comparison', prediction });
  if (write) {
    add({ shows: 'writing' });
    add({ shows: 'model' });
  }
  for (let point = 0; point < points; point++) add({ shows: 'point', point });
  if (step === lesson.steps.filter((each) => !!each.explain).at(-1)) add({ shows: 'takeaway' });
  if (slides.length === 0) add({ shows: 'text' });
  return slides;
}
