import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/browser/**/*.test.ts'],
    globalSetup: 'test/browser/support/server.ts',
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    // A wait that ran out gets one more try, since a busy machine can cause it. A failed assertion gets none.
    retry: { count: 1, condition: /Timeout \d+ms exceeded/ },
    expect: { poll: { timeout: 20_000 } },
  },
});
