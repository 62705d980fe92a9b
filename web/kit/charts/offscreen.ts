// The one worker that draws for all running charts. It lasts while any of them is on the page.

import { wrap } from 'comlink';
import type { Blueprint } from './layout.ts';
import type { Picture, PictureOf } from './worker.ts';
import ChartWorker from './worker.ts?worker&inline';

interface Crew {
  worker: Worker;
  /** Each user, and how to tell it that no picture is coming. */
  users: Map<object, () => void>;
  pictureOf(id: string, blueprint: Blueprint): Promise<Picture>;
}

/** A worker that the browser has killed sends no event, so one that is this late is given up. */
const PATIENCE_MS = 5000;
/** After so many workers have failed, the page draws for itself. */
const MOST_FAILURES = 2;

let failures = 0;
let crew: Crew | undefined;

function giveUp(failed: Crew): void {
  if (failed !== crew) return;
  failures++;
  for (const user of failed.users.keys()) release(user);
}

function start(): Crew {
  const worker = new ChartWorker({ name: 'charts' });
  const started: Crew = { worker, users: new Map(), pictureOf: wrap<PictureOf>(worker) };
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    giveUp(started);
  });
  return started;
}

/** Gives nothing if the page must draw it itself. A user waits for one picture at a time. */
export async function drawOffscreen(
  user: object,
  id: string,
  blueprint: Blueprint,
): Promise<Picture | void> {
  // Safari has no OffscreenCanvas before 16.4.
  if (!('OffscreenCanvas' in globalThis) || failures >= MOST_FAILURES) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise<Picture | void>((resolve) => {
      const asked = (crew ??= start());
      asked.users.set(user, resolve);
      timer = setTimeout(() => giveUp(asked), PATIENCE_MS);
      asked.pictureOf(id, blueprint).then(resolve, () => giveUp(asked));
    });
  } catch {
    // The page may not start workers at all.
    failures = MOST_FAILURES;
  } finally {
    clearTimeout(timer);
  }
}

export function release(user: object): void {
  if (!crew?.users.has(user)) return;
  crew.users.get(user)?.();
  crew.users.delete(user);
  if (crew.users.size > 0) return;
  crew.worker.terminate();
  crew = undefined;
}
