import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const service = ['test/http/**/*.test.ts', 'test/storage/**/*.test.ts', 'test/releases/*.test.ts'];
const hunts = ['test/http/mutations-*.test.ts', 'test/http/pushed-view.test.ts', 'test/model/**/*.test.ts'];
const random = ['test/random/**/*.test.ts', 'test/novices/**/*.test.ts'];
const processes = ['test/process/**/*.test.ts'];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The files of a worker share its modules, and so its rulebook and database, which take seconds to make.
    isolate: false,
    alias: { 'tablelog/client': fileURLToPath(new URL('src/client/index.ts', import.meta.url)) },
    // Tests on a server cut its connections, so they take turns.
    maxWorkers: process.env.TEST_DATABASE_URL ? 1 : Math.min(availableParallelism(), 4),
    // `npm test` runs the first two, and `npm run test:long` the rest.
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{machines,src,test,web}/**/*.test.ts'],
          exclude: [...service, ...hunts, ...random, ...processes, 'test/{bench,browser,faults}/**'],
        },
      },
      { extends: true, test: { name: 'service', include: service, exclude: hunts } },
      { extends: true, test: { name: 'hunts', include: hunts } },
      { extends: true, test: { name: 'random', include: random } },
      {
        extends: true,
        test: {
          name: 'process',
          include: processes,
          globalSetup: 'test/support/compile.ts',
          // They time real processes, so nothing else runs beside them.
          isolate: true,
          fileParallelism: false,
        },
      },
    ],
  },
});
