import { ensureBrowser } from './chromium.ts';

/** Installs a browser once, before any test file needs one. */
export function setup() {
  ensureBrowser();
}
