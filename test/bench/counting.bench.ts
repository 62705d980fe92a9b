// Counting on one core: with tags as a share of the tally's rate, and perfectly.

import { perfectBlock } from '../../src/counting/perfect.ts';
import { parseTags } from '../../src/counting/settings.ts';
import { tagBlock } from '../../src/counting/tag-count.ts';
import { BET_IDS, catalogueBet, MAIN_BETS } from '../../src/rules/bets.ts';
import { variantGame } from '../../src/settings/variant.ts';
import { line, race } from './timing.ts';
import { dashboardWork, defaults, loadKernel } from './yardstick.ts';

const game = variantGame(defaults);
const countingOf = (ids) => ({
  game,
  seed: defaults.seed,
  bets: ids.map((id) => catalogueBet(id, defaults).lines),
});

/** The first blocks of the command's usual count, of a million shoes. */
function tagWork(kernel, ids) {
  const count = {
    ...countingOf(ids),
    tags: parseTags('0,0,0,-1,-1,-1,-1,2,2,0'),
    shift: 0,
    shoes: 1e6,
  };
  return () => {
    let done = 0;
    let coups = 0;
    while (done < 200_000) {
      const sums = tagBlock(kernel, { ...count, done });
      done += sums.shoes;
      coups += sums.coups;
    }
    return coups;
  };
}

function perfectWork(kernel, ids, shoes) {
  const counting = countingOf(ids);
  return () => {
    for (let done = 0; done < shoes; done += 50)
      perfectBlock(kernel, { ...counting, firstShoe: done + 1, shoes: 50 });
    return shoes;
  };
}

export async function run() {
  const kernel = await loadKernel();
  const timed = await race({
    dashboard: dashboardWork(kernel),
    tags: tagWork(kernel, ['dragon-7']),
    everyBet: tagWork(kernel, BET_IDS),
    // A kernel each, as a worker keeps only its latest counter.
    main: perfectWork(await loadKernel(), MAIN_BETS, 1000),
    all: perfectWork(await loadKernel(), BET_IDS, 200),
  });
  return [
    line('A tag count, every trigger', timed.rate('tags') / 1e6, 'M coups/s'),
    line('  as a share of the tally', timed.ratio('tags', 'dashboard'), '× dashboard', {
      least: 0.4,
    }),
    line('  for every standard bet at once', timed.ratio('everyBet', 'dashboard'), '× dashboard'),
    line('The perfect counter, main bets', timed.rate('main'), 'shoes/s', { least: 1500 }),
    line('  every standard bet', timed.rate('all'), 'shoes/s'),
  ];
}
