import { defineConfig } from 'vitest/config';

/** The time limits only end a hang. No test depends on how fast the machine is. */
const LIMIT_MS = 300_000;

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    setupFiles: 'test/support/setup.ts',
    testTimeout: LIMIT_MS,
    hookTimeout: LIMIT_MS,
    expect: { requireAssertions: true, poll: { timeout: LIMIT_MS / 3 } },
  },
});
