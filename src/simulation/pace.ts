import type { Pace } from '../settings/run.ts';

/** Anything that can be dealt up to a number of coups, such as a `Run`. */
export interface Advancing {
  readonly tally: { coups: number };
  advanceTo(target: number, signal: AbortSignal): Promise<void>;
}

const MS_PER_TENFOLD = 1000;
const MS_PER_FRAME = 30;

/** The first ten coups take longer, so that each can be seen. */
const MS_FOR_FIRST_TEN = 5000;

/** When a watched run reaches so many coups. */
function watchTime(coups: number): number {
  const tenfolds = Math.log10(Math.max(1, coups));
  return MS_FOR_FIRST_TEN * Math.min(1, tenfolds) + MS_PER_TENFOLD * Math.max(0, tenfolds - 1);
}

/** Where a watched run should be, some time after it set out from `from` coups. */
export function watchTarget(from: number, milliseconds: number): number {
  const time = watchTime(from) + milliseconds;
  const later = Math.max(0, time - MS_FOR_FIRST_TEN) / MS_PER_TENFOLD;
  return Math.floor(10 ** (Math.min(1, time / MS_FOR_FIRST_TEN) + later) + 1e-6);
}

/** Takes a run towards its target. The pace only chooses the next number of coups to ask for. */
export async function advanceAtPace(
  run: Advancing,
  target: number,
  pace: Pace,
  signal: AbortSignal,
): Promise<void> {
  const from = run.tally.coups;
  if (pace === 'max') return run.advanceTo(target, signal);
  if (pace === 'step') return run.advanceTo(Math.min(from + 1, target), signal);

  // Targets follow the clock, so a hidden tab's slow timers, or a slow machine, only make the
  // steps longer. Once the machine is the limit there is no waiting at all.
  const start = performance.now();
  for (;;) {
    const frame = performance.now();
    await run.advanceTo(Math.min(watchTarget(from, frame - start), target), signal);
    if (run.tally.coups >= target) return;
    const spare = frame + MS_PER_FRAME - performance.now();
    if (spare > 0) await new Promise((resolve) => setTimeout(resolve, spare));
    signal.throwIfAborted();
  }
}

/**
 * The time left, given the machine's full speed in coups a second. A watched run takes its second
 * for each tenfold until that would outrun the machine, and goes on at full speed from there.
 */
export function secondsLeft(coups: number, target: number, pace: Pace, fullSpeed: number): number {
  const secondsPerTenfold = MS_PER_TENFOLD / 1000;
  const outrun = pace === 'watch' ? (fullSpeed * secondsPerTenfold) / Math.LN10 : 0;
  const from = Math.max(1, coups);
  const turn = Math.min(target, Math.max(from, outrun));
  return (watchTime(turn) - watchTime(from)) / 1000 + (target - turn) / fullSpeed;
}
