import type { ProblemKind } from './problem.ts';

const FILES = import.meta.glob<readonly ProblemKind[]>('./problems/*.ts', {
  eager: true,
  import: 'kinds',
});

/** A lesson's problems, from a first step to an exam question. One to write about may follow. */
export function kindsOf(lesson: string): readonly ProblemKind[] {
  return FILES[`./problems/${lesson}.ts`] ?? [];
}
