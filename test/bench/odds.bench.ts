// The odds explorer: a new drawing table, and a slider's move in the page.

import { exactCounts } from '../../src/exact/counts.ts';
import { tableWorth } from '../../src/odds/worth.ts';
import { cellsOf, flipped } from '../../src/rules/cells.ts';
import { variantGame } from '../../src/settings/variant.ts';
import { launchWholeBrowser } from '../support/chromium.ts';
import { serveSite } from '../support/site.ts';
import { line, median } from './timing.ts';
import { defaults } from './yardstick.ts';

const game = variantGame(defaults);

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function newTable(cell) {
  const changed = { ...game, drawing: flipped(game.drawing, cell) };
  return milliseconds(() => [exactCounts(changed), tableWorth(changed)]);
}

/** From a slider's event until the page has its new figures, and then until its charts are drawn. */
async function sliderMoves() {
  const [browser, site] = await Promise.all([launchWholeBrowser(), serveSite()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.goto(`${site.url}#/odds?seed=bench`);
    return await page.getByLabel('Cards of rank 5').evaluate(async (slider) => {
      const moves = [];
      for (let left = 31; left > 0; left--) {
        await new Promise((resolve) => setTimeout(resolve, 50));
        const start = performance.now();
        slider.value = left;
        slider.dispatchEvent(new Event('input'));
        await slider.closest('odds-view').updateComplete;
        const figures = performance.now() - start;
        await new Promise((resolve) => setTimeout(resolve));
        moves.push({ figures, charts: performance.now() - start });
      }
      return moves;
    });
  } finally {
    await browser.close();
    site.close();
  }
}

export async function run() {
  const lines = [
    line(
      'Odds and every cell’s worth for a new drawing table',
      median(cellsOf(game.drawing)[4].map(newTable)),
      'ms',
    ),
  ];
  const moves = await sliderMoves();
  return [
    ...lines,
    line('A slider’s move, to new figures', median(moves.map(({ figures }) => figures)), 'ms'),
    line('  and to new charts', median(moves.map(({ charts }) => charts)), 'ms'),
  ];
}
