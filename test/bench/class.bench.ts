import { classJobs } from '../../src/classroom/jobs.ts';
import { MAX_SEAT_COUPS, MAX_SEATS, seedsOf } from '../../src/classroom/seat.ts';
import { writeSheet } from '../../src/classroom/sheet.ts';
import { lessonOf } from '../../src/lessons/course.ts';
import { questionsOf } from '../../src/lessons/steps.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { checkpointsBetween } from '../../src/simulation/checkpoints.ts';
import { toCsv } from '../../src/text/csv.ts';
import { launchWholeBrowser } from '../support/chromium.ts';
import { serveSite } from '../support/site.ts';
import { line, median, race } from './timing.ts';
import { dashboardWork, defaults, loadKernel } from './yardstick.ts';

const SEATS = 16;

const ROUNDS = 5;

/** A form's export, with a whole sheet from every seat of the largest class. */
function formOf(lesson) {
  const answerTo = (question, number) =>
    ({
      choice: () => Object.keys(question.options)[number % 2],
      number: () => String(number % 30),
      text: () => `Seat ${number} saw something, and says so at some length. `.repeat(5),
    })[question.kind]();
  const rows = Array.from({ length: MAX_SEATS }, (_, index) => {
    const number = index + 1;
    const answers = questionsOf(lesson).map((each) => [each.id, answerTo(each, number)]);
    const part = { lesson: lesson.id, answers: Object.fromEntries(answers) };
    return ['9:00', writeSheet({ code: 'bench', number }, `Pupil ${number}`, [part])];
  });
  return toCsv([['Timestamp', 'Your sheet'], ...rows]);
}

/** In a fresh page, from the paste until every chart has been painted. */
async function collecting(browser, site, text) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${site.url}#/class?role=teacher&code=bench&seats=${MAX_SEATS}&tab=answers`);
  const ms = await page.locator('#class-inbox').evaluate(async (box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    const painted = (canvas) =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    const start = performance.now();
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    const charts = () => [...document.querySelectorAll('.class-question canvas')];
    do await new Promise(requestAnimationFrame);
    while (charts().length === 0 || !charts().every(painted));
    return performance.now() - start;
  }, text);
  await page.getByText(`${MAX_SEATS} of ${MAX_SEATS} seats handed in`).waitFor();
  await page.close();
  return ms;
}

async function handIns() {
  const text = formOf(lessonOf('ninety-five'));
  const [browser, site] = await Promise.all([launchWholeBrowser(), serveSite()]);
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await collecting(browser, site, text));
  await browser.close();
  site.close();
  return line('500 sheets read, stored and charted', median(times), 'ms', { most: 1000 });
}

export async function run() {
  const engine = await loadKernel();
  const stops = checkpointsBetween(0, MAX_SEAT_COUPS);
  const block = { game: gameOf(defaults), seeds: seedsOf('bench', SEATS), stops };
  const { rate, ratio } = await race({
    dashboard: dashboardWork(engine),
    seats: () => classJobs.countSeats(engine, block).length * MAX_SEAT_COUPS,
  });
  const largest = (MAX_SEATS * MAX_SEAT_COUPS) / rate('seats');
  return [
    line('Seats with their paths, against the dashboard', ratio('seats', 'dashboard'), '×'),
    line('500 seats of a million coups, on one core', largest, 's'),
    await handIns(),
  ];
}
