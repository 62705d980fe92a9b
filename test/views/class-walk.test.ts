// A day at a shared machine: the real models of three views, behind a router like the shell's.

import { back, mountModel, openModel, visit } from '../support/models.ts';
import { expect, onTestFinished, test } from 'vitest';
import { ClassDeal } from '../../src/classroom/deal.ts';
import { classJobs } from '../../src/classroom/jobs.ts';
import { lockOf } from '../../src/classroom/restrictions.ts';
import * as sessions from '../../src/classroom/session.ts';
import { lessonOf } from '../../src/lessons/course.ts';
import { keyOf, randomFor } from '../../src/reference/random.ts';
import { outcomeCounts } from '../../src/rules/tally.ts';
import { splitHash } from '../../src/settings/link.ts';
import { simulationJobs } from '../../src/simulation/jobs.ts';
import { tallyBlock } from '../../src/simulation/tally-block.ts';
import {
  finishSeat,
  kindsHeldBy,
  openSeatFile,
  writeSeatFile,
} from '../../web/course/seat-file.ts';
import { seatWorkOf } from '../../web/course/seat-work.ts';
import { stored, storedList } from '../../web/kit/storage.ts';
import { ClassModel } from '../../web/views/class/model.ts';
import { LessonsModel } from '../../web/views/lessons/model.ts';
import { SimulateModel } from '../../web/views/simulate/model.ts';
import { gameWith, kernel, localPool, neverAborted } from '../support/engines.ts';

const STEPS = 250;
const SEATS = 3;
const KEY = 'baccarat-lab:class@3';
const MODELS = { class: ClassModel, lessons: LessonsModel, simulate: SimulateModel };
const CLASSES = { '7b': { decks: 1, coups: 500 }, '8c': { decks: 6, coups: 90 } };
const due = lessonOf('due');
const ANY = { label: '', version: 1, perSeat: true, read: (data) => data };
const GAME = { ...ANY, name: 'chemin-walk' };
const FILES = { ...ANY, name: 'records-walk', idOf: ({ id }) => id };

function queryOf(code, prefix = '') {
  const { decks, coups } = CLASSES[code];
  const rest = `${prefix}seats=${SEATS}&${prefix}decks=${decks}&${prefix}coups=${coups}`;
  return `${prefix ? 'class' : 'code'}=${code}&${rest}&hide=${lockOf('walrus')}`;
}

/** What the teacher's page has for every seat, by seed. */
async function teachersRows() {
  const rows = {};
  for (const [code, { decks, coups }] of Object.entries(CLASSES)) {
    const deal = new ClassDeal({ game: gameWith({ decks }), code, seats: SEATS, stops: [coups] });
    await deal.finish(localPool(classJobs), neverAborted);
    for (let seat = 1; seat <= SEATS; seat++) rows[`${code}/${seat}`] = deal.outcomes(seat, 0);
  }
  return rows;
}

test.each(['monday', 'tuesday', 'wednesday', 'thursday'])(
  'no seat sees another’s work or word, and its numbers are the teacher’s: %s',
  async (day) => {
    const random = randomFor(keyOf(day), 0, 1);
    const among = (all) => all[random.word() % all.length];
    const rows = await teachersRows();
    let views = { class: openModel(ClassModel, '#/class?role=student') };
    let view = views.class;
    const { session } = view.model;
    session.leave();
    const route = () => {
      expect(session.follow()).toEqual([]);
      const { path } = splitHash(location.hash);
      if (view === views[path]) return;
      view.host.leave();
      if (views[path]) views[path].host.enter();
      view = views[path] ??= mountModel(MODELS[path], simulationJobs);
    };
    // The shell hears of a link before any view does.
    view.host.leave();
    addEventListener('hashchange', route);
    onTestFinished(() => removeEventListener('hashchange', route));
    view.host.enter();

    // What ought to be true, kept apart from the code under test.
    let code = undefined;
    let seat = undefined;
    let typed = false;
    let vouched = false;
    const written = new Set();
    const played = new Set();
    /** What each seat last took away: its file, and whether that holds answers and a game. */
    const files = new Map();
    const sit = (nextCode, nextSeat) => {
      typed &&= code === nextCode && seat === nextSeat;
      vouched &&= code === nextCode && seat === nextSeat;
      [code, seat] = [nextCode, nextSeat];
    };
    const anySeat = () => 1 + (random.word() % SEATS);
    const invited = (link) => () => {
      const next = among(Object.keys(CLASSES));
      visit(link(next));
      sit(next, next === code ? seat : undefined);
      vouched = false;
    };
    const acts = {
      invitation: invited((next) => `#/class?${queryOf(next)}`),
      lessonLink: invited((next) => `#/lessons?lesson=due&seed=x&${queryOf(next, 'class-')}`),
      seatLink() {
        sit(among(Object.keys(CLASSES)), anySeat());
        visit(`#/class?${queryOf(code)}&seat=${seat}`);
        vouched = false;
      },
      join() {
        if (!code) return;
        sit(code, anySeat());
        session.join({ code, number: seat });
      },
      stand: () => (session.standUp(), sit(code, undefined)),
      leave: () => (session.leave(), sit(undefined, undefined)),
      word: () => (typed = session.tryWord('walrus')),
      menu: () => visit(`#/${among(Object.keys(MODELS))}`),
      simulate: () => visit('#/simulate'),
      back,
      reload() {
        view.host.leave();
        dispatchEvent(Object.assign(new Event('storage'), { key: KEY }));
        views = {};
        route();
      },
      secondTab() {
        if (!code) return;
        sit(code, anySeat());
        const there = sessions.readSession(JSON.parse(localStorage.getItem(KEY)).data);
        const data = sessions.writeSession(sessions.afterJoining(there, { code, number: seat }));
        localStorage.setItem(KEY, JSON.stringify({ version: 3, data }));
        dispatchEvent(Object.assign(new Event('storage'), { key: KEY }));
      },
      vouch: () => (session.vouch(), (vouched = true)),
      async play() {
        if (!seat) return;
        stored(GAME).save(session.seed);
        storedList(FILES).put([{ id: 'log', blob: new File([session.seed], 'log.txt') }]);
        played.add(session.seed);
        await storedList(FILES).settled;
      },
      async finish() {
        if (!seat) return;
        const { seed } = session;
        const { text } = await writeSeatFile(seatWorkOf(session));
        files.set(seed, { text, answers: written.delete(seed), game: played.delete(seed) });
        await finishSeat(session);
        sit(undefined, undefined);
      },
      async openFile() {
        if (!seat || files.size === 0) return;
        const owner = files.has(session.seed) ? session.seed : among([...files.keys()]);
        const { text, answers, game } = files.get(owner);
        const outcome = await openSeatFile(seatWorkOf(session), new Blob([text]));
        expect(outcome).toBe(owner === session.seed ? 'loaded' : 'other-seat');
        if (outcome === 'loaded' && answers) written.add(owner);
        if (outcome === 'loaded' && game) played.add(owner);
      },
      work() {
        if (!seat) return;
        visit('#/lessons?lesson=due');
        view.model.write(due, {
          answers: { chance: '50', reply: `${day} ${code}/${seat}` },
          locked: ['chance'],
        });
        view.model.answers.sign(view.model.seat, `${day} ${code}/${seat}`);
        written.add(`${code}/${seat}`);
      },
    };

    const trail = [];
    let compared = 0;
    for (let step = 0; step < STEPS; step++) {
      trail.push(among(Object.keys(acts)));
      await acts[trail.at(-1)]();
      await view.host.updateComplete;
      const { model } = view;
      const where = `${trail.slice(-8).join(' ')} ${location.hash}`;
      const seed = seat && `${code}/${seat}`;
      expect([session.code, session.seed], where).toEqual([code, seed]);
      expect(session.exactHidden, where).toBe(!!code && !typed);
      expect(decodeURIComponent(location.hash), where).not.toMatch(/seat=|(7b|8c)\/\d/);
      // Whoever has arrived and not yet answered is shown no view.
      expect(session.vouched, where).toBe(!seat || vouched);
      const list = storedList(FILES);
      await list.settled;
      const game = played.has(seed) ? seed : undefined;
      expect([stored(GAME).value, await list.items[0]?.blob.text()], where).toEqual([game, game]);
      const anybody = among(Object.keys(rows));
      const kinds = (written.has(anybody) ? 1 : 0) + (played.has(anybody) ? 2 : 0);
      expect(await kindsHeldBy(anybody), `${where} ${anybody}`).toHaveLength(kinds);
      const ours = (text = '') => (text.startsWith(day) ? text : undefined);
      const own = written.has(seed) ? `${day} ${seed}` : undefined;
      if (model instanceof LessonsModel)
        expect(ours(model.workOn(due).answers.reply), where).toBe(own);
      if (model instanceof ClassModel) {
        expect([ours(model.student.name), model.values.code], where).toEqual([own, code ?? null]);
      }
      if (!(model instanceof SimulateModel)) continue;
      // A link that names a seed or a shoe keeps it. Otherwise the run is the seat's, or nobody's.
      const named = new URLSearchParams(splitHash(location.hash).query);
      if (!seat) expect(model.values.seed, where).not.toMatch(/\/\d$/);
      if (!seat || ['seed', 'decks', 'coups'].some((name) => named.has(name))) continue;
      const block = { game: model.game, seed: model.values.seed, firstShoe: 1, shoes: 100 };
      const [tally] = tallyBlock(kernel, { ...block, stops: [model.values.coups] }).atStops;
      expect(outcomeCounts(tally), where).toEqual(rows[seed]);
      compared++;
    }
    removeEventListener('hashchange', route);
    expect(compared).toBeGreaterThan(5);
  },
);
