/**
 * Takes the place of Chart.js's colour library in the site, which saves 4 kB of the first load.
 * Chart.js mixes colours only to animate or highlight a dataset, and these charts have none.
 */
export function Color(): never {
  throw new Error('Chart.js needs its colour library: remove the alias in vite.config.ts.');
}
