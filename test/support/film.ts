// Films a real run of the built Simulate view, for the top of the README.

import { writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import { launchBrowser } from './chromium.ts';
import { serveSite } from './site.ts';

const MS_PER_FRAME = 200;
const MS_AT_THE_END = 3000;
const COLOURS = 63;

const [browser, site] = await Promise.all([launchBrowser(), serveSite()]);
const page = await browser.newPage({
  viewport: { width: 1280, height: 720 },
  deviceScaleFactor: 0.75,
  serviceWorkers: 'block',
});
await page.goto(`${site.url}#/simulate?seed=1&lang=en`);
await page.getByRole('button', { name: 'Deal', exact: true }).click();

const shots = [];
for (let done = false; !done;) {
  const time = performance.now();
  done = await page.locator('run-controls[data-state=done]').isVisible();
  if (done) await page.waitForTimeout(MS_PER_FRAME);
  shots.push({ time, image: await page.screenshot() });
  await page.waitForTimeout(Math.max(0, time + MS_PER_FRAME - performance.now()));
}
await browser.close();
site.close();

const frames = shots.map(({ image }) => PNG.sync.read(image));
const { width, height } = frames[0];
const sample = Buffer.concat([frames[frames.length >> 1].data, frames[frames.length - 1].data]);
const palette = gifenc.quantize(new Uint8Array(sample), COLOURS);
const gif = gifenc.GIFEncoder();
let previous;
for (const [index, { data }] of frames.entries()) {
  const pixels = gifenc.applyPalette(new Uint8Array(data), palette);
  // A pixel that has not changed is left see-through, which costs almost nothing.
  const changed = pixels.map((pixel, at) => (previous?.[at] === pixel ? COLOURS : pixel));
  gif.writeFrame(changed, width, height, {
    palette: index === 0 ? [...palette, [0, 0, 0]] : undefined,
    delay: index + 1 < shots.length ? shots[index + 1].time - shots[index].time : MS_AT_THE_END,
    transparent: index > 0,
    transparentIndex: COLOURS,
    dispose: 1,
  });
  previous = pixels;
}
gif.finish();
writeFileSync('docs/simulate.gif', gif.bytes());
