import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const service = ['test/http/**/*.test.ts', 'test/storage/**/*.test.ts', 'test/model/**/*.test.ts'];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{machines,src,test,web}/**/*.test.ts'],
          exclude: [...service, 'test/process/**', 'test/browser/**', 'test/faults/**'],
          alias: { 'tablelog/client': fileURLToPath(new URL('src/client/index.ts', import.meta.url)) },
        },
      },
      // One after another in one worker, so that they share a database: starting one takes seconds.
      { extends: true, test: { name: 'service', include: service, isolate: false, fileParallelism: false } },
      {
        extends: true,
        test: {
          name: 'process',
          include: ['test/process/**/*.test.ts'],
          globalSetup: 'test/support/compile.ts',
        },
      },
    ],
  },
});
