import { readSettings, schemaOf } from '../../src/settings/schema.ts';
import { CrowdRun } from '../../src/systems/crowd-run.ts';
import { crowdBlock } from '../../src/systems/crowd-block.ts';
import { contestOf, systemsSettings } from '../../src/systems/settings.ts';
import { SIDE_IDS } from '../../src/systems/sides.ts';
import { STAKING_IDS } from '../../src/systems/stakings.ts';
import { line, race } from './timing.ts';
import { dashboardWork, defaults, loadKernel } from './yardstick.ts';

const BETTORS = 100_000;
const COUPS = 1000;
const values = { ...defaults, ...readSettings(schemaOf(systemsSettings), {}).values, coups: COUPS };
const LIMITS = [
  { bankroll: 200, tableMax: 100, target: 50 },
  { bankroll: 1e6 },
  { unit: 0.05 },
  {},
];
const { signal } = new AbortController();

/** The page's work on one core, fans and merging included, without the messages. */
async function play(engine, changes, bettors) {
  const pool = {
    async *inOrder(_, blocks) {
      for (const block of blocks) yield crowdBlock(engine, block);
    },
  };
  const run = new CrowdRun(pool, contestOf({ ...values, ...changes }), { withFans: true });
  await run.playTo(bettors, signal);
  return run;
}

async function memoryAfter(engine, bettors) {
  const run = await play(engine, { staking: ['dalembert'] }, bettors);
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  // Reading the run afterwards keeps it alive while it is measured.
  return run.bettors && heapUsed + arrayBuffers;
}

export async function run() {
  const engine = await loadKernel();
  const systems = SIDE_IDS.flatMap((side) =>
    STAKING_IDS.map((staking) => ({ side: [side], staking: [staking] })),
  );
  const timed = async (system, bettors, rounds) => {
    const work = async () => (await play(engine, system, bettors)).tally.coups;
    const result = await race(
      { dashboard: dashboardWork(engine, 4 * bettors + 100_000), work },
      rounds,
    );
    return result.ratio('work', 'dashboard');
  };

  // Every system has its turn before any is timed, as in a worker that has been used for a while.
  for (const [index, system] of systems.entries()) {
    await play(engine, { ...system, ...LIMITS[index % LIMITS.length] }, 1000);
  }
  const screened = [];
  for (const system of systems) screened.push({ system, ratio: await timed(system, 3000, 3) });
  screened.sort((a, b) => a.ratio - b.ratio);

  const lines = [];
  const target = { least: 0.15 };
  for (const staking of STAKING_IDS) {
    const { system } = screened.find((each) => each.system.staking[0] === staking);
    const name = `${staking} on ${system.side[0]}, its slowest side`;
    lines.push(line(name, await timed(system, BETTORS, 3), '× the tally', target));
  }
  lines.push(
    line(
      `the slowest of all ${systems.length}, in shorter runs`,
      screened[0].ratio,
      '× the tally',
      target,
    ),
  );
  const growth = (await memoryAfter(engine, 10 * BETTORS)) / (await memoryAfter(engine, BETTORS));
  return [...lines, line('memory kept, at ten times the bettors', growth, '×', { most: 1.25 })];
}
