// How work comes back: through the school's form, and through a course page.

import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { checksumOf } from '../../src/classroom/base32.ts';
import { lessonOf } from '../../src/lessons/course.ts';
import { breaches } from '../support/course-page.ts';
import { button, downloadFrom, enter, expectAccessible, PHONE, useSite } from '../support/pages.ts';

const open = useSite();
const link = (page, name) => page.getByRole('link', { name, exact: true });

async function addQuestion(teacher, ask, kind, right = undefined) {
  await teacher.getByLabel('Question', { exact: true }).fill(ask);
  await teacher.getByRole('radio', { name: kind, exact: true }).check();
  if (right) await teacher.getByLabel('Right answer, if there is one').fill(right);
  await button(teacher, 'Add the question').press('Enter');
}

async function setUp(way, options = {}) {
  const teacher = await open('#/class?role=teacher&code=7b', options);
  await teacher.getByLabel(lessonOf('totals').title, { exact: true }).check();
  await teacher.getByText('Your own questions').click();
  await addQuestion(teacher, 'Two reds?', 'Number', '3/28');
  await addQuestion(teacher, 'Why?', 'Text');
  await addQuestion(teacher, 'Why not?', 'Text');
  await teacher.getByLabel('Work comes back').selectOption(way);
  return teacher;
}

async function answer(student, text) {
  await student.getByLabel('Two reds?').fill(text);
  await button(student, 'Lock my answer').press('Enter');
}

async function collect(teacher, text) {
  await teacher.evaluate(() => (location.hash = '#/class?role=teacher&code=7b&tab=answers'));
  await teacher.locator('#class-inbox').fill(text);
  await button(teacher, 'Collect').click();
  await teacher.getByText(/^\s*1 of \d+ seats handed in/).waitFor();
}

test('one button opens the school’s form with the work in it, and long work is copied', async () => {
  const teacher = await setUp('form');
  await enter(teacher, 'The form’s pre-filled link', 'http://forms.example/f?entry.1=baccarat');
  await teacher.getByText(/must be an https link/).waitFor();
  await enter(teacher, 'The form’s pre-filled link', 'https://forms.example/f?entry.1=baccarat');
  await teacher.getByText('It leads to forms.example.').waitFor();
  await expectAccessible(teacher);
  const invitation = await teacher
    .locator('.class-invite copy-button')
    .evaluate(({ text }) => text);

  const student = await open(`${new URL(invitation).hash}&seat=4`, PHONE);
  await answer(student, '3/28');
  const filled = new URL(await link(student, 'Hand in with the form').getAttribute('href'));
  expect(filled.origin + filled.pathname).toBe('https://forms.example/f');
  const words = await student.locator('main').innerText();
  expect(words).toContain('a form at forms.example');
  expect(words).not.toMatch(/Code for your teacher|Save as a file|Copy to hand in/);
  await expectAccessible(student);
  await collect(teacher, `Timestamp,Work\n2026/01/05,"${filled.searchParams.get('entry.1')}"`);

  // What is answered in another view is in the link too.
  await link(student, lessonOf('totals').title).click();
  await student.getByLabel('They are equally likely').check();
  await button(student, 'Lock my prediction').press('Enter');
  await link(student, 'Seat 4').click();
  expect(await link(student, 'Hand in with the form').getAttribute('href')).not.toBe(filled.href);

  for (const ask of ['Why?', 'Why not?']) {
    const noise = Array.from({ length: 280 }, (_, at) => checksumOf(`${at}${ask}${at}`));
    await student.getByLabel(ask, { exact: true }).fill(noise.join(''));
  }
  await student.getByText('Your work is too long to go in a link.').waitFor();
  expect(await link(student, 'Open the empty form').getAttribute('href')).toBe(
    'https://forms.example/f?entry.1=',
  );
  expect(await button(student, 'Copy to hand in').isVisible()).toBe(true);
});

/** Runs in the course page. It notes every call, and refuses to commit while `refusing`. */
function startCoursePage(cmi, href) {
  const api = new window.Scorm12API({ logLevel: 5 });
  api.loadFromJSON(cmi);
  window.lms = { api, calls: [], errors: [], refusing: false };
  const noted = (call, method) => (name, value) => {
    window.lms.calls.push([call, name, value]);
    const result = api[method](name, value);
    if (api.LMSGetLastError() !== '0') window.lms.errors.push(name);
    return result;
  };
  window.API = {
    LMSInitialize: () => api.LMSInitialize(''),
    LMSFinish: () => (window.lms.finished = api.LMSFinish('')),
    LMSCommit: () => (window.lms.refusing ? 'false' : api.LMSCommit('')),
    LMSGetValue: noted('get', 'LMSGetValue'),
    LMSSetValue: noted('set', 'LMSSetValue'),
  };
  document.querySelector('iframe').src = href;
}

async function packageFrom(teacher) {
  const { bytes } = await downloadFrom(teacher, button(teacher, 'Download the SCORM package'));
  return unzipSync(bytes);
}

/** A machine that nobody has used, with a course page on the test's own server. */
async function machine(files, options = {}) {
  const page = await open('', options);
  const folder = new URL('course/', page.url()).href;
  const served = {
    ...Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)])),
    'player.html':
      '<!doctype html><title>Course</title><script src="api.js"></script><iframe width="1200" height="700"></iframe>',
    'api.js': readFileSync('node_modules/scorm-again/dist/scorm12.min.js', 'utf8'),
  };
  await page.route(`${folder}*`, (route) => {
    const name = route.request().url().slice(folder.length);
    const contentType = name.endsWith('.js') ? 'text/javascript' : 'text/html';
    return route.fulfill({ body: served[name], contentType });
  });
  const href = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, 'application/xml');
    const item = manifest.querySelector('item:not([parameters])').getAttribute('identifierref');
    return manifest.querySelector(`resource[identifier="${item}"]`).getAttribute('href');
  }, served['imsmanifest.xml']);

  const launch = async (id, kept = {}) => {
    await page.goto(`${folder}player.html`);
    const cmi = { ...kept, core: { student_id: id, student_name: `Pupil, ${id}` } };
    await page.evaluate(`(${startCoursePage})(${JSON.stringify(cmi)}, ${JSON.stringify(href)})`);
    const frame = page.frameLocator('iframe');
    await frame.locator('main h1').waitFor();
    return frame;
  };
  /** Closes the activity, and returns what the course page holds. */
  const leave = async () => {
    await page.evaluate(() => (document.querySelector('iframe').src = 'about:blank'));
    await page.waitForFunction(() => window.lms.finished === 'true');
    const { calls, errors, cmi } = await page.evaluate(() => {
      const { api, calls, errors } = window.lms;
      return { calls, errors, cmi: api.renderCMIToJSONObject().cmi };
    });
    expect([...breaches(calls), ...errors]).toEqual([]);
    return cmi;
  };
  return { page, launch, leave, address: folder + href };
}

const seedIn = (frame) => frame.locator('course-bar').evaluate(({ visit }) => visit.seat.number);

test('a package takes its student from the course page, reports, and resumes elsewhere', async () => {
  const teacher = await setUp('course');
  await teacher.getByText('never in a real course page').waitFor();
  await expectAccessible(teacher);
  const files = await packageFrom(teacher);

  const first = await machine(files);
  const ana = await first.launch('ana');
  const seed = await seedIn(ana);
  await answer(ana, '10.7%');
  await ana.getByText('Score so far: 25%').waitFor();
  const words = await ana.locator('body').innerText();
  expect(words).not.toMatch(/seat|Code for|Copy to hand in|Finish on this|sent anywhere/i);
  await link(ana, lessonOf('totals').title).click();
  await ana.getByLabel('They are equally likely').check();
  await button(ana, 'Lock my prediction').click();
  await link(ana, 'Next').press('Enter');
  await button(ana, 'Deal one hand').press('Enter');
  const hand = await ana.locator('.lesson-opened').innerText();
  const cmi = await first.leave();
  expect(cmi.core).toMatchObject({
    score: { raw: '25' },
    lesson_status: 'incomplete',
    exit: 'suspend',
  });
  expect(Object.values(cmi.interactions)).toMatchObject([
    { student_response: '10.7%', result: 'correct' },
    { id: 'totals_commonest', student_response: 'They are equally likely', result: 'neutral' },
  ]);

  // The next student at the same machine has none of it.
  const bo = await first.launch('Ana');
  expect(await seedIn(bo)).not.toBe(seed);
  expect(await bo.getByLabel('Two reds?').inputValue()).toBe('');
  await bo.getByText('Not begun').waitFor();
  expect((await first.leave()).core.score.raw).toBe('0');

  const second = await machine(files);
  const again = await second.launch('ana', { suspend_data: cmi.suspend_data });
  await again.getByText('Score so far: 25%').waitFor();
  await link(again, lessonOf('totals').title).click();
  await link(again, 'Next').press('Enter');
  expect(await again.locator('.lesson-opened').innerText()).toBe(hand);
  await second.leave();

  // With no course page around it, it says so, and is an ordinary class.
  await second.page.goto(second.address);
  await second.page.getByText('No course page answered').waitFor();
  await second.page.getByLabel('Seat number').waitFor();
});

test('a refused save is told, and its file reaches the teacher’s markbook', async () => {
  // This package is made by the single file, from itself.
  const teacher = await setUp('course', { file: true });
  const { page, launch, leave } = await machine(await packageFrom(teacher));
  const ana = await launch('ana');
  await page.evaluate(() => (window.lms.refusing = true));
  await answer(ana, '3/28');
  await ana.getByRole('alert').getByText('The course page did not save your work.').waitFor();
  const file = await downloadFrom(page, button(ana, 'Save my work as a file'));
  await collect(teacher, file.text);
  await button(teacher, 'Reveal the truth').click();
  await teacher.getByText('Right: 1 of 1.').waitFor();

  await page.evaluate(() => (window.lms.refusing = false));
  await button(ana, 'Try again').click();
  await ana.getByText('Saved in the course page').waitFor();
  expect(await ana.getByText('did not save').count()).toBe(0);
  await leave();
});

test('the package is in the teacher’s language', async () => {
  const teacher = await open('#/class?role=teacher&code=7b&lessons=totals&way=course&lang=fr');
  const { bytes } = await downloadFrom(teacher, teacher.locator('package-button button'));
  const student = await (await machine(unzipSync(bytes))).launch('ana');
  expect(await student.locator('html').getAttribute('lang')).toBe('fr');
});
