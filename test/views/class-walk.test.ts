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
import { ClassModel } from '../../web/views/class/model.ts';
import { LessonsModel } from '../../web/views/lessons/model.ts';
import { SimulateModel } from '../../web/views/simulate/model.ts';
import { gameWith, kernel, localPool, neverAborted } from '../support/engines.ts';

const STEPS = 200;
const SEATS = 3;
const KEY = 'baccarat-lab:class@2';
const MODELS = { class: ClassModel, lessons: LessonsModel, simulate: SimulateModel };
const CLASSES = { '7b': { decks: 1, coups: 500 }, '8c': { decks: 6, coups: 90 } };
const due = lessonOf('due');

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
    const written = new Set();
    const sit = (nextCode, nextSeat) => {
      typed &&= code === nextCode && seat === nextSeat;
      [code, seat] = [nextCode, nextSeat];
    };
    const anySeat = () => 1 + (random.word() % SEATS);
    const invited = (link) => () => {
      const next = among(Object.keys(CLASSES));
      visit(link(next));
      sit(next, next === code ? seat : undefined);
    };
    const acts = {
      invitation: invited((next) => `#/class?${queryOf(next)}`),
      lessonLink: invited((next) => `#/lessons?lesson=due&seed=x&${queryOf(next, 'class-')}`),
      seatLink() {
        sit(among(Object.keys(CLASSES)), anySeat());
        visit(`#/class?${queryOf(code)}&seat=${seat}`);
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
        const stored = sessions.readSession(JSON.parse(localStorage.getItem(KEY)).data);
        const data = sessions.writeSession(sessions.afterJoining(stored, { code, number: seat }));
        localStorage.setItem(KEY, JSON.stringify({ version: 2, data }));
        dispatchEvent(Object.assign(new Event('storage'), { key: KEY }));
      },
      work() {
        if (!seat) return;
        visit('#/lessons?lesson=due');
        view.model.answer(due, { reply: `${day} ${code}/${seat}` });
        view.model.answers.sign(view.model.seat, `${day} ${code}/${seat}`);
        written.add(`${code}/${seat}`);
      },
    };

    const trail = [];
    let compared = 0;
    for (let step = 0; step < STEPS; step++) {
      trail.push(among(Object.keys(acts)));
      acts[trail.at(-1)]();
      await view.host.updateComplete;
      const { model } = view;
      const where = `${trail.slice(-8).join(' ')} ${location.hash}`;
      const seed = seat && `${code}/${seat}`;
      expect([session.code, session.seed], where).toEqual([code, seed]);
      expect(session.exactHidden, where).toBe(!!code && !typed);
      expect(decodeURIComponent(location.hash), where).not.toMatch(/seat=|(7b|8c)\/\d/);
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
