import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Reply } from './api.js';

/** Multiplies the runs, and is the seed too. */
const HUNT = Number(process.env.MUTATIONS ?? 1);

/** A test that `isAccepted` never throws, and that its mutants meet both fates. */
export function hunt<Trial>(
  title: string,
  runs: number,
  trials: fc.Arbitrary<Trial>,
  isAccepted: (trial: Trial) => boolean | Promise<boolean>,
) {
  it(title, { timeout: 60_000 * HUNT }, async () => {
    const fates = new Set<boolean>();
    const property = fc.asyncProperty(trials, async (trial) => void fates.add(await isAccepted(trial)));
    // A trial may change the server, so a shrunk one would not meet the same conditions.
    await fc.assert(property, { seed: HUNT, numRuns: runs * HUNT, endOnFailure: true });
    expect(fates).toEqual(new Set([true, false]));
  });
}

/** A reply is a success, or a problem that blames the request. */
export function succeeded({ status, text, body }: Reply, service: { logs: string[] }, sent?: unknown) {
  const errors = service.logs.splice(0).filter((line) => /"level":(50|60|"error"|"fatal")/.test(line));
  if (status >= 500 || errors.length > 0)
    throw new Error(`${status} ${errors.join('') || text}\nSent: ${JSON.stringify(sent)?.slice(0, 3000)}`);
  if (status >= 400) expect(body, text).toMatchObject({ status, code: expect.any(String) });
  return status < 400;
}
