// Walks every screen of the site: each view, and each of its tabs.

import { readdirSync } from 'node:fs';

export const VIEWS = readdirSync('web/views');

/** Waits until the view has drawn all that it is going to. */
export async function rest(page) {
  const settled = async () => {
    const view = document.querySelector('[data-view]');
    const busy = () =>
      !view ||
      view.model.jobs.some((job) => job.running) ||
      !!view.querySelector('.loading') ||
      [...view.querySelectorAll('lab-chart')].some((chart) => chart.drawing);
    if (busy()) return false;
    // Charts draw in tasks of their own, and one job's end may start another.
    for (let turn = 0; turn < 2; turn++)
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return !busy();
  };
  while (!(await page.evaluate(settled))) await page.waitForTimeout(20);
}

export async function show(page, hash) {
  await page.evaluate((hash) => (location.hash = hash), hash);
  await page
    .locator(`${/\w+/.exec(hash)[0]}-view h1`)
    .first()
    .waitFor();
  await rest(page);
}

export async function unfold(page) {
  const folded = page.locator('main details:not([open])');
  while (await folded.count())
    await folded.evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
  await rest(page);
}

/** Links that give each view something to show, quickly. */
const BUSY = {
  simulate: 'coups=5000&pace=max',
  samples: 'samples=500',
  systems: 'bettors=100&coups=50&shoes=20',
  odds: 'shoes=4',
  chemin: 'coups=2000&pace=max',
  class: 'role=teacher&code=7b&seats=5&coups=500',
};

/** Calls `check(name)` on each tab of each view, with every fold open. */
export async function everyScreen(page, check, { views = VIEWS, links = BUSY } = {}) {
  for (const view of views) {
    await show(page, `#/${view}?${links[view] ?? ''}`);
    const tabs = page.locator('main nav.tabs').first().locator('a');
    for (let index = 0; index < Math.max(1, await tabs.count()); index++) {
      if (index > 0) await tabs.nth(index).click();
      await rest(page);
      await unfold(page);
      await check(`${view}, tab ${index + 1}`);
    }
  }
}

/**
 * Canvas text is in no DOM, so it is noted as it is drawn. Saved pictures are drawn the same way.
 * A worker's text could not be noted, so the page draws it all, as in Safari 15.4.
 */
export function noteCanvasText(page) {
  return page.addInitScript(() => {
    delete window.OffscreenCanvas;
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.drawn.add(text);
      fillText.call(this, text, ...rest);
    };
  });
}

/** Everything that can be read or heard, the charts' own text and tables included. */
export function allWords(page, place = 'main') {
  return page.evaluate(async (place) => {
    for (const chart of document.querySelectorAll('lab-chart')) {
      chart.tableOpen = true;
      await chart.updateComplete;
    }
    const root = document.querySelector(place);
    const texts = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement, data } = walker.currentNode;
      if (!parentElement.closest('code, math, textarea, [translate=no]')) texts.push(data.trim());
    }
    for (const name of ['aria-label', 'title', 'placeholder', 'label']) {
      texts.push(...[...root.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name)));
    }
    texts.push(...window.drawn);
    window.drawn.clear();
    return texts.filter(Boolean).join('\n');
  }, place);
}
