// Drives a view's model with no browser: an address, storage and workers, all in memory.

import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { setMaxListeners } from 'node:events';
import { vi } from 'vitest';
import { serveJobs } from '../../src/simulation/worker.ts';
import { WRITE_LIMIT } from '../../web/kit/address.ts';

// A test changes settings faster than anybody could, and reads the address at once.
WRITE_LIMIT.atOnce = Infinity;

const events = new EventTarget();
setMaxListeners(0, events);
let entries = [''];
/** The state of each entry. */
let states = [];
const kept = new Map();
const hosts = new Set();
const hashIn = (href) => href.slice(href.indexOf('#'));

/** Import this file before any model, since some of the kit reads these as it loads. */
Object.entries({
  location: {
    protocol: 'http:',
    get hash() {
      return entries.at(-1);
    },
    get href() {
      return `http://localhost/${entries.at(-1)}`;
    },
  },
  history: {
    get state() {
      return states[entries.length - 1] ?? null;
    },
    replaceState: (state, _, href) => {
      entries.splice(-1, 1, hashIn(href));
      states[entries.length - 1] = state;
    },
    pushState: (state, _, href) => {
      entries.push(hashIn(href));
      states[entries.length - 1] = state;
    },
  },
  localStorage: {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => kept.set(key, text),
    removeItem: (key) => kept.delete(key),
    key: (at) => [...kept.keys()][at] ?? null,
    get length() {
      return kept.size;
    },
  },
  navigator: { hardwareConcurrency: 2 },
  addEventListener: (...args) => events.addEventListener(...args),
  removeEventListener: (...args) => events.removeEventListener(...args),
  dispatchEvent: (event) => events.dispatchEvent(event),
}).forEach(([name, value]) => vi.stubGlobal(name, value));

/** Closes every model, and forgets what they stored. */
export async function closeAll() {
  for (const host of hosts) host.leave();
  hosts.clear();
  kept.clear();
  events.dispatchEvent(Object.assign(new Event('storage'), { key: null }));
  const { syncLists } = await import('../../web/kit/storage/list.ts');
  await syncLists();
  vi.stubGlobal('indexedDB', new IDBFactory());
  await syncLists();
}

/** A stand-in for a view's worker, which serves these jobs on this thread. */
export function workerServing(jobs) {
  return function () {
    const { port1, port2 } = new MessageChannel();
    serveJobs(jobs, port2);
    return Object.assign(port1, { terminate: () => port1.close() });
  };
}

/** Stands in for a view: it tells its controllers what an element would. */
class TestHost {
  controllers = [];
  pending = undefined;
  present = false;
  addController = (controller) => this.controllers.push(controller);
  removeController = () => undefined;

  requestUpdate() {
    this.pending ??= Promise.resolve().then(() => {
      for (const controller of this.controllers) controller.hostUpdate?.();
      this.pending = undefined;
    });
  }

  get updateComplete() {
    return this.pending ?? Promise.resolve();
  }

  enter() {
    this.present = true;
    for (const controller of this.controllers) controller.hostConnected?.();
    this.requestUpdate();
  }

  leave() {
    if (this.present) for (const controller of this.controllers) controller.hostDisconnected?.();
    this.present = false;
  }
}

/** Follows a link, as the address bar does. */
export function visit(hash) {
  entries.push(hash);
  events.dispatchEvent(new Event('hashchange'));
}

export function back() {
  if (entries.length < 2) return;
  entries.pop();
  states = states.slice(0, entries.length);
  events.dispatchEvent(new Event('hashchange'));
}

/**
 * Opens a model at a link: `openModel(SimulateModel, '#/simulate?…', jobs)`. `settled()` waits until
 * none of its jobs is running. Opening a second one at `location.hash` is a reload.
 */
export function openModel(Model, hash, jobs = {}) {
  entries = [hash];
  states = [];
  return mountModel(Model, jobs);
}

/** Opens a model at the address as it is, and keeps the history. */
export function mountModel(Model, jobs = {}) {
  const host = new TestHost();
  const model = new Model(host, workerServing(jobs));
  hosts.add(host);
  host.enter();
  const settled = async () => {
    do await new Promise((resolve) => setTimeout(resolve, 1));
    while (model.jobs.some((job) => job.running));
  };
  return { model, host, settled };
}
