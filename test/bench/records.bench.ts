// Reading grows in proportion to the file: four times the coups take about four times as much.

import { GCProfiler } from 'node:v8';
import { readRecords } from '../../src/records/read/read.ts';
import { shoesOf } from '../../src/simulation/shoes.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { COUP_COLUMNS, shoeRows } from '../../src/text/coup-rows.ts';
import { toCsv } from '../../src/text/csv.ts';
import { xlsx } from '../records/files.ts';
import { line, median } from './timing.ts';
import { defaults, loadKernel } from './yardstick.ts';

const MILLION = 1e6;
const SMALLER = 4;
const ROUNDS = 3;

const FORMATS = {
  'one line of letters': (rows) => rows.map((row) => row[6][0]).join(''),
  'a word to a line': (rows) => rows.map((row) => row[6]).join('\n'),
  'CSV with cards': (rows) => toCsv([COUP_COLUMNS, ...rows]),
  'a timed log, newest first': (rows) =>
    toCsv([
      ['time', 'shoe', 'winner'],
      ...rows.map((row, at) => [new Date(2e12 - 4e4 * at).toISOString(), row[0], row[6]]),
    ]),
  'JSON with cards': (rows) =>
    JSON.stringify(
      rows.map(([shoe, , player, banker, , , winner]) => ({ shoe, player, banker, winner })),
    ),
  xlsx: (rows) => xlsx({ Results: [['Winner'], ...rows.map((row) => [row[6]])] }),
};

async function millionRows() {
  const rows = [];
  const shoes = shoesOf(await loadKernel(), gameOf(defaults), defaults.seed, 1, Infinity);
  for (const [number, { coups }] of shoes) {
    if (rows.push(...shoeRows(number, coups)) >= MILLION) break;
  }
  return rows.slice(0, MILLION);
}

/** The seconds taken, and the most that the heap grew by, its rubbish included. */
function cost(bytes, coups) {
  // The engine keeps the last text that was searched, which would be the previous file.
  /^/.exec('');
  gc();
  const profiler = new GCProfiler();
  profiler.start();
  const heap = process.memoryUsage().heapUsed;
  const start = performance.now();
  const { recording } = readRecords(bytes);
  const seconds = (performance.now() - start) / 1000;
  const peaks = profiler.stop().statistics.map((each) => each.beforeGC.heapStatistics.usedHeapSize);
  const used = (Math.max(process.memoryUsage().heapUsed, ...peaks) - heap) / 1e6;
  const read = recording.shoes.reduce((sum, { results }) => sum + results.length, 0);
  if (read !== coups || recording.problems.length > 0) throw new Error(`Misread: ${read} coups.`);
  return { seconds, used };
}

export async function run() {
  const sizes = [MILLION / SMALLER, MILLION];
  const files = await millionRows().then((rows) =>
    Object.values(FORMATS).map((write) =>
      sizes.map((coups) => Buffer.from(write(rows.slice(0, coups)))),
    ),
  );
  const lines = [];
  for (const [index, name] of Object.keys(FORMATS).entries()) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push([cost(files[index][0], sizes[0]), cost(files[index][1], sizes[1])]);
    }
    const growth = (key) => median(rounds.map(([small, large]) => large[key] / small[key]));
    const atAMillion = (key) => median(rounds.map(([, large]) => large[key]));
    lines.push(
      line(`A million coups, ${name}`, atAMillion('seconds'), 's'),
      line('  time, against a quarter of them', growth('seconds'), '×', { most: 1.5 * SMALLER }),
      line('  peak heap', atAMillion('used'), 'MB'),
      line('  peak heap, against a quarter of them', growth('used'), '×', { most: 1.5 * SMALLER }),
    );
  }
  return lines;
}
