import { cheminDealer } from '../../src/chemin/dealer.ts';
import { matchupOf } from '../../src/chemin/matchup.ts';
import { matchSettings, shoeGame } from '../../src/chemin/settings.ts';
import { solve } from '../../src/chemin/solution.ts';
import { readSettings, schemaOf } from '../../src/settings/schema.ts';
import { line, race } from './timing.ts';
import { dashboardWork, loadKernel } from './yardstick.ts';

const MATCHES = {
  equilibrium: {},
  'equilibrium, to the cut card': { deal: 'cut' },
  'punto banco table': { player: 'punto-banco', banker: 'punto-banco' },
  'both sides tossing a coin': { player: 'mix', banker: 'mix' },
};

function cheminWork(engine, texts, shoes = 30_000) {
  const { values } = readSettings(schemaOf(matchSettings), { seed: 'bench', ...texts });
  const game = { ...shoeGame(values), strategies: matchupOf(values).strategies };
  return () => cheminDealer(engine, game, values.seed).tally({ firstShoe: 1, shoes }).coups;
}

function slowestSolution() {
  const times = [12, 'infinite', 6, 1].flatMap((decks) =>
    ['cards', 'total'].map((sees) => {
      const start = performance.now();
      solve({ decks, sees, rules: 'free' });
      return performance.now() - start;
    }),
  );
  return Math.max(...times);
}

export async function run() {
  // First, so that it includes a cold start.
  const solving = slowestSolution();
  const kernel = await loadKernel();
  const rivals = Object.entries(MATCHES).map(([name, texts]) => [name, cheminWork(kernel, texts)]);
  const timed = await race({ dashboard: dashboardWork(kernel), ...Object.fromEntries(rivals) });
  return [
    line('Solving, at its slowest', solving, 'ms', { most: 1000 }),
    line('Simulating the equilibrium on one core', timed.rate('equilibrium') / 1e6, 'M coups/s'),
    ...Object.keys(MATCHES).map((name) =>
      line(`Simulating: ${name}`, timed.ratio(name, 'dashboard'), '× dashboard', { least: 0.35 }),
    ),
  ];
}
