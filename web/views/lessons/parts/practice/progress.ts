// How a student's practice stands, wherever that is shown.

import { html, type TemplateResult } from 'lit';
import type { Lesson } from '../../../../../src/lessons/lesson.ts';
import { kindsOf } from '../../../../../src/practice/bank.ts';
import type { ProblemKind } from '../../../../../src/practice/problem.ts';
import { standingsIn } from '../../../../../src/practice/rounds.ts';
import { IN_WORDS } from '../../../../../src/practice/stored.ts';
import type { Standing } from '../../../../../src/questions/task.ts';
import { STANDING_NAMES } from '../../../../../src/questions/wording.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import type { LessonsModel } from '../../model.ts';
import { practisingAt } from '../../practice-model.ts';
import { PAGES } from '../../settings.ts';
import type { Report } from '../report.ts';

export function standingName({ id }: ProblemKind, standing: Standing): string {
  return id === IN_WORDS && standing !== 'open' ? i18n._('Written') : STANDING_NAMES[standing];
}

/** A sign as well as a colour. */
export function standingSign({ id }: ProblemKind, standing: Standing): string {
  if (standing === 'open') return '';
  return id === IN_WORDS ? '✎' : { first: '✓', helped: '(✓)', shown: '↻' }[standing];
}

export function summaryOf(kinds: readonly ProblemKind[], standings: readonly Standing[]): string {
  const times = (wanted: Standing): number => standings.filter((each) => each === wanted).length;
  return i18n._('Of {whole} problems: {first} right at first, and {helped} right after help.', {
    whole: kinds.filter(({ id }) => id !== IN_WORDS).length,
    first: times('first'),
    helped: times('helped'),
  });
}

/** It leads to the first problem that is not finished. */
export function progressLink(model: LessonsModel, lesson: Lesson): TemplateResult {
  const standings = standingsIn(practisingAt(model, lesson.id));
  const problem = Math.max(0, standings.indexOf('open')) + 1;
  const part = standings.filter((standing) => standing !== 'open').length;
  return html`<a class="practice-link" href=${model.linkTo(lesson, { page: 'practice', problem })}
    >${i18n._('Practice: {part} of {whole} done', { part, whole: standings.length })}</a
  >`;
}

export function practiceReport(model: LessonsModel, lesson: Lesson): Report {
  const kinds = kindsOf(lesson.id);
  const work = practisingAt(model, lesson.id);
  const standings = standingsIn(work);
  return {
    title: PAGES.practice,
    summary: summaryOf(kinds, standings),
    lines: kinds.map((kind, index) => [
      kind.title,
      (kind.id === IN_WORDS && work.answers[IN_WORDS]) || standingName(kind, standings[index]),
    ]),
  };
}
