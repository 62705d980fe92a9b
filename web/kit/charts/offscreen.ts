// The one worker that draws for all running charts. It lasts while any of them is on the page.

import { wrap } from 'comlink';
import type { Blueprint } from './drawing.ts';
import type { PictureOf } from './worker.ts';
import ChartWorker from './worker.ts?worker&inline';

interface Crew {
  worker: Worker;
  /** Each user, and how to tell it that no picture is coming. */
  users: Map<object, () => void>;
  pictureOf(id: string, blueprint: Blueprint): Promise<ImageBitmap>;
}

/** Safari has no OffscreenCanvas before 16.4. */
let usable = 'OffscreenCanvas' in globalThis;
let crew: Crew | undefined;

function giveUp(): void {
  usable = false;
  for (const user of crew?.users.keys() ?? []) release(user);
}

function start(): Crew {
  const worker = new ChartWorker({ name: 'charts' });
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    giveUp();
  });
  return { worker, users: new Map(), pictureOf: wrap<PictureOf>(worker) };
}

/** Gives nothing if the page must draw it itself. A user waits for one picture at a time. */
export async function drawOffscreen(
  user: object,
  id: string,
  blueprint: Blueprint,
): Promise<ImageBitmap | void> {
  if (!usable) return;
  return new Promise<ImageBitmap | void>((resolve, reject) => {
    crew ??= start();
    crew.users.set(user, resolve);
    crew.pictureOf(id, blueprint).then(resolve, reject);
  }).catch(giveUp);
}

export function release(user: object): void {
  crew?.users.get(user)?.();
  if (!crew?.users.delete(user) || crew.users.size > 0) return;
  crew.worker.terminate();
  crew = undefined;
}
