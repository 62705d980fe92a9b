import { classJobs } from '../../src/classroom/jobs.ts';
import { readHandIns } from '../../src/classroom/reading.ts';
import { MAX_SEAT_COUPS, MAX_SEATS, seedsOf } from '../../src/classroom/seat.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { checkpointsBetween } from '../../src/simulation/checkpoints.ts';
import { toCsv } from '../../src/text/csv.ts';
import { launchWholeBrowser } from '../support/chromium.ts';
import { sheetThrough } from '../support/sheets.ts';
import { serveSite } from '../support/site.ts';
import { line, median, race } from './timing.ts';
import { dashboardWork, defaults, loadKernel } from './yardstick.ts';

const SEATS = 16;

const ROUNDS = 5;

const LESSONS = ['totals', 'evens-out', 'fake'];

/** Its tasks need the most coups of each seat's own. */
const COSTLIEST = 'ninety-five';

/** A form's export, with a whole sheet from every seat of the largest class. */
function wholeForm(lessons) {
  const rows = Array.from({ length: MAX_SEATS }, (_, index) => [
    '9:00',
    sheetThrough(lessons, 'bench', index + 1),
  ]);
  return toCsv([['Timestamp', 'Your sheet'], ...rows]);
}

/** After a reload, from the press on Marks until its last row has been drawn. */
async function openingMarks(page) {
  await page.getByRole('link', { name: 'Work', exact: true }).click();
  await page.reload();
  await page.getByText('Your classes').waitFor();
  return page.getByRole('link', { name: 'Marks' }).evaluate(async (tab, seats) => {
    const start = performance.now();
    tab.click();
    do await new Promise(requestAnimationFrame);
    while (document.querySelectorAll('.marks-grid tbody button').length < seats);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  }, MAX_SEATS);
}

/** The slowest of some pastes that hold nothing to take. */
async function refusing() {
  const pastes = [`B,P,T\n${'14,12,4\n'.repeat(2.5e6)}`, '\n'.repeat(2e7), 'BL1-1['.repeat(5e6)];
  const times = [];
  for (const paste of pastes) {
    const start = performance.now();
    await readHandIns(paste, 'bench');
    times.push(performance.now() - start);
  }
  return line('A paste past the limits, refused', Math.max(...times), 'ms', { most: 2000 });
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
  const marks = await openingMarks(page);
  await page.close();
  return { collecting: ms, marks };
}

async function handIns() {
  const [browser, site] = await Promise.all([launchWholeBrowser(), serveSite()]);
  const timesFor = async (lessons) => {
    const text = wholeForm(lessons);
    const times = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await collecting(browser, site, text));
    return times;
  };
  const usual = await timesFor(LESSONS);
  const costly = await timesFor([COSTLIEST]);
  await browser.close();
  site.close();
  const middle = (times, name) => median(times.map((each) => each[name]));
  return [
    line('500 sheets of three lessons read, stored and charted', middle(usual, 'collecting'), 'ms'),
    line('The markbook opened on 500 seats', middle(usual, 'marks'), 'ms', { most: 1000 }),
    line('The same, for the lesson that takes longest', middle(costly, 'marks'), 'ms', {
      most: 1000,
    }),
  ];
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
    ...(await handIns()),
    await refusing(),
  ];
}
