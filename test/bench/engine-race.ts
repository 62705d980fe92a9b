// The engines side by side on one core. This file runs in Node and, bundled, in Chromium.

import baccaratEngine from 'baccarat-engine';
import { exactCounts } from '../../src/exact/counts.ts';
import { betsFor, USUAL_PAY } from '../../src/rules/bets.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { referenceEngine } from '../../src/simulation/reference-engine.ts';
import { distributionIn, edgeMeasure } from '../../src/stats/measure.ts';
import { plainLoop } from './plain-loop.ts';
import { line, race } from './timing.ts';
import { dashboardWork, defaults, loadKernel } from './yardstick.ts';

const game = gameOf(defaults);
const ROUNDS = 9;

/** Adds up `work(0)`, `work(1)`… */
function repeat(times, work) {
  return () => {
    let units = 0;
    for (let turn = 0; turn < times; turn++) units += work(turn);
    return units;
  };
}

function npmEngineShoe() {
  const engine = new baccaratEngine.BaccaratGameEngine();
  engine.shoe.createDecks();
  engine.shoe.shuffle();
  engine.burnCards();
  let coups = 0;
  for (; !engine.isBurnNeeded; coups++) engine.resultsEngine.calculateGameResult(engine.dealGame());
  return coups;
}

async function engines(kernel) {
  const dealer = kernel.dealer(game, defaults.seed);
  const { rate, ratio } = await race(
    {
      kernel: dashboardWork(kernel),
      plain: repeat(50, () => plainLoop(1000)),
      reference: dashboardWork(referenceEngine, 6000),
      npm: repeat(3000, npmEngineShoe),
      fresh: dashboardWork(kernel, 160_000, { deal: 'fresh' }),
      infinite: dashboardWork(kernel, 160_000, { decks: 'infinite' }),
      stream: repeat(
        200,
        (part) => dealer.stream({ firstShoe: 1 + 1024 * part, shoes: 1024 }).codes.length,
      ),
    },
    ROUNDS,
  );
  const rival = (name, label) => [
    line(label, rate(name) / 1e6, 'M coups/s'),
    line('  the kernel against it', ratio('kernel', name), '×'),
  ];
  return [
    line('Kernel', rate('kernel') / 1e6, 'M coups/s'),
    ...rival('plain', 'Tuned plain TypeScript'),
    ...rival('reference', 'Reference engine'),
    ...rival('npm', 'baccarat-engine 1.1.5'),
    line('Fresh shoes against the cut-card tally', ratio('fresh', 'kernel'), '×', { least: 1 }),
    line('An infinite shoe against the cut-card tally', ratio('infinite', 'kernel'), '×', {
      least: 1,
    }),
    line('The coup stream against the tally', ratio('stream', 'kernel'), '×', { least: 0.8 }),
  ];
}

const LANES = 16;

async function stages(kernel) {
  dashboardWork(kernel, LANES)();
  const { seedStage, drawStage, shuffleStage, playStage, countSlots } = kernel.exports;
  const slots = playStage(LANES);
  const timed = (stage) => repeat(10_000, () => (stage(), LANES));
  // Drawing needs new seeds each time, or the processor would learn where the rejections fall.
  const { rate } = await race(
    {
      seed: timed(() => seedStage(LANES)),
      seedAndDraw: timed(() => (seedStage(LANES), drawStage())),
      shuffle: timed(shuffleStage),
      play: timed(() => playStage(LANES)),
      count: timed(() => countSlots(slots)),
    },
    ROUNDS,
  );
  const time = (name) => 1e9 / rate(name);
  return [
    line('Stage: seed the generator', time('seed'), 'ns a shoe'),
    line('Stage: draw the indices', time('seedAndDraw') - time('seed'), 'ns a shoe'),
    line('Stage: shuffle', time('shuffle'), 'ns a shoe'),
    line('Stage: burn and play to the cut card', time('play'), 'ns a shoe'),
    line('Stage: count', time('count'), 'ns a shoe'),
  ];
}

async function exactOdds() {
  const measures = betsFor(USUAL_PAY).map(edgeMeasure);
  const odds = (turn) => {
    const composition = game.composition.map(
      (copies, card) => copies - ((turn >> (card % 10)) & 1),
    );
    const counts = exactCounts({ ...game, composition });
    return Number(measures.map((measure) => distributionIn(measure, counts)).length === 16);
  };
  const { rate } = await race({ odds: repeat(1000, odds) }, ROUNDS);
  return [
    line('Exact odds of 16 bets for a new composition', 1000 / rate('odds'), 'ms', { most: 0.15 }),
  ];
}

export async function raceEngines() {
  const kernel = await loadKernel();
  return [...(await engines(kernel)), ...(await stages(kernel)), ...(await exactOdds())];
}
