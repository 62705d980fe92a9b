import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** The time limits only end a hang. No test depends on how fast the machine is. */
const LIMIT_MS = 300_000;

/** These drive the built site or the built command. All others need only the kernel. */
const BUILT = ['test/{browser,cli,release}/**/*.test.ts', 'test/**/*.{browser,cli}.test.ts'];

/** Statistical checks of the shuffle and of intervals, which deal hundreds of millions of coups. */
const VALIDATION = 'test/validation/*.test.ts';

/** WebKit and Firefox, which `npm test` does not need. */
const OTHERS = 'test/other-browsers/*.test.ts';

export default defineConfig({
  test: {
    // A browser test often waits, and the one more fills the gaps.
    maxWorkers: availableParallelism() + 1,
    // Loading and warming the engines again for each file would take a third of the time.
    isolate: false,
    experimental: { fsModuleCache: true },
    setupFiles: 'test/support/setup.ts',
    testTimeout: LIMIT_MS,
    hookTimeout: LIMIT_MS,
    expect: { requireAssertions: true, poll: { timeout: LIMIT_MS / 3 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [...BUILT, VALIDATION, OTHERS],
          setupFiles: 'test/support/setup-models.ts',
          // These never wait, and go first.
          maxWorkers: '100%',
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: { name: 'validation', include: [VALIDATION], sequence: { groupOrder: 2 } },
      },
      {
        extends: true,
        test: {
          name: 'built',
          include: BUILT,
          globalSetup: 'test/support/global-setup.ts',
          sequence: { groupOrder: 2 },
        },
      },
      { extends: true, test: { name: 'other-browsers', include: [OTHERS] } },
    ],
  },
});
