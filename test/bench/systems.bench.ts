import { USUAL_BETS } from '../../src/settings/bets.ts';
import { readSettings, schemaOf } from '../../src/settings/schema.ts';
import { crowdBlock } from '../../src/systems/crowd-block.ts';
import { CrowdRun } from '../../src/systems/crowd-run.ts';
import { contestOf, systemsSettings } from '../../src/systems/settings.ts';
import { NAMED_SIDES, ROAD_SIDES } from '../../src/systems/sides.ts';
import { STAKING_IDS } from '../../src/systems/stakings.ts';
import { line, race } from './timing.ts';
import { dashboardWork, defaults, loadKernel } from './yardstick.ts';

const BETTORS = 30_000;
const values = {
  ...defaults,
  ...USUAL_BETS,
  ...readSettings(schemaOf(systemsSettings), { coups: '1000' }).values,
};
const ROADS = Object.values(ROAD_SIDES);
const NAMED = [...NAMED_SIDES.keys()].filter((side) => !ROADS.includes(side));
const SIDES = [...NAMED, 'dragon-bonus-player', 'BBB:player;PPP:banker;else:tie'];
const STAKINGS = [...STAKING_IDS, 'lose:1/2/4'];
const { signal } = new AbortController();

/** The page's work on one core, fans and merging included, without the messages. */
async function play(engine, side, staking, bettors) {
  const pool = {
    async *inOrder(_, blocks) {
      for (const block of blocks) yield crowdBlock(engine, block);
    },
  };
  const contest = contestOf({ ...values, side: [side], staking: [staking] });
  const run = new CrowdRun(pool, contest, { withFans: true });
  await run.playTo(bettors, signal);
  return run;
}

async function memoryAfter(engine, bettors) {
  const run = await play(engine, 'banker', 'dalembert', bettors);
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  // Reading the run afterwards keeps it alive while it is measured.
  return run.bettors && heapUsed + arrayBuffers;
}

export async function run() {
  const engine = await loadKernel();
  // A bettor who leaves early still counts for the whole stay, since those coups were dealt.
  const timed = async (side, staking, bettors) => {
    const work = async () => (await play(engine, side, staking, bettors)).bettors * values.coups;
    const result = await race({ dashboard: dashboardWork(engine, 20 * bettors), work }, 3);
    return result.ratio('work', 'dashboard');
  };

  const lines = [];
  for (const staking of STAKINGS) {
    const screened = [];
    for (const side of SIDES) screened.push({ side, ratio: await timed(side, staking, 2000) });
    const [{ side }] = screened.sort((a, b) => a.ratio - b.ratio);
    const ratio = await timed(side, staking, BETTORS);
    lines.push(line(`${staking}, at worst (${side})`, ratio, '× the tally', { least: 0.4 }));
  }
  const onRoad = await timed(ROADS[0], 'flat', BETTORS);
  lines.push(line('flat, following a road', onRoad, '× the tally', { least: 0.4 }));
  const growth = (await memoryAfter(engine, 10 * BETTORS)) / (await memoryAfter(engine, BETTORS));
  return [...lines, line('memory kept, at ten times the bettors', growth, '×', { most: 1.25 })];
}
