import { defineConfig } from 'vitest/config';

const soak = 'test/faults/soak.test.ts';

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'short', include: ['test/faults/*.test.ts'], exclude: [soak] } },
      { extends: true, test: { name: 'soak', include: [soak] } },
    ],
    reporters: 'verbose',
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
