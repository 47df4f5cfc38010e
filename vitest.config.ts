import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

/** These need more than the checkout: sample data, a browser, the npm registry, or Mono. */
const SEPARATE = ['reference', 'browser', 'package', 'engines'];

const DIST = join(import.meta.dirname, 'dist');
/** Node loads the compiled code itself. */
const server = { deps: { external: [/\/dist\//] } };

export default defineConfig({
  test: {
    globalSetup: 'test/support/build-first.ts',
    // Many tests wait for a thread or a process, so by default one of two cores would stand idle.
    maxWorkers: '100%',
    projects: [
      {
        // Tests import the sources by name, and get the compiled code, so that nothing is compiled twice.
        resolve: { alias: [{ find: /^(?:\.\.\/)+pipeline\/(?!web\/page\/)(.+)\.ts$/, replacement: `${DIST}/$1.js` }] },
        test: {
          name: 'main',
          server,
          include: ['test/**/*.test.ts'],
          exclude: SEPARATE.map((name) => `test/${name}/**`),
          testTimeout: 120_000,
          hookTimeout: 120_000,
          maxConcurrency: 3,
          // Loading the sources afresh for each file would take longer than most files' tests.
          isolate: false,
          // These tests speak only to loopback servers, and Node reads that file at each of a thousand starts.
          env: { NODE_EXTRA_CA_CERTS: '' },
        },
      },
      ...SEPARATE.map((name) => ({
        test: { name, server, include: [`test/${name}/*.test.ts`], testTimeout: 300_000, hookTimeout: 900_000 },
      })),
    ],
  },
});
