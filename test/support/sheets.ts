import { writeSheet } from '../../src/classroom/sheet.ts';
import { entriesOf } from '../../src/lessons/entries.ts';
import { lessonOf } from '../../src/lessons/course.ts';

function guess(question, number) {
  if (question.kind === 'choice') return Object.keys(question.options).at(-(number % 2));
  return question.kind === 'number' ? String(question.min + (number % 2)) : undefined;
}

/** A third of the seats get each task right at first, a third after a slip, and a third not at all. */
function answersTo({ role, question }, number, place) {
  const { id, key } = question;
  if (role === 'prediction') return [[id, guess(question, number)]];
  if (role === 'writing') return [[id, `Seat ${number} saw something, and says so. `.repeat(5)]];
  if (role !== 'task') return [];
  const slip = question.mistakes?.at(0)?.answer ?? '?';
  const tries = [[key], [slip, key], [slip, '!']][(number * (place + 1)) % 3];
  return [
    [id, key],
    [`${id}.tries`, tries.join('|')],
  ];
}

/** The sheet of a seat that has worked through these lessons. */
export function sheetThrough(ids, code, number) {
  const parts = ids.map((lesson) => {
    const entries = entriesOf(lessonOf(lesson), { seed: `${code}/${number}`, answers: {} });
    const answers = entries.flatMap((entry, place) => answersTo(entry, number, place));
    return { lesson, answers: Object.fromEntries(answers) };
  });
  return writeSheet({ code, number }, `Pupil ${number}`, parts);
}
