import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Luck } from '../random/luck.js';
import { fileOf, linesOf } from '../support/exports.js';
import { check, type Evidence } from './support/check.js';
import { Evening } from './support/evening.js';
import { kill } from './support/faults.js';
import { seedOr } from './support/seed.js';
import { EmbeddedSite } from './support/site.js';

let site: EmbeddedSite;
beforeAll(() => (site = new EmbeddedSite()).open());
afterAll(() => site.close());
const evening = () => new Evening(site.instances, new Luck(seedOr(1)));

it('nothing is lost when the embedded database is killed, twice', () =>
  evening().play(async (during) => {
    await kill(during);
    await during.progress();
    await kill(during);
  }));

describe('the check fails on', () => {
  let sound: Evidence;
  beforeAll(async () => void ([sound] = await evening().play(async () => undefined)));

  const inLog = (change: (lines: ReturnType<typeof linesOf>) => unknown) => (evidence: Evidence) => {
    const lines = linesOf(evidence.file);
    change(lines);
    evidence.file = fileOf(lines);
  };
  const keyed = (lines: ReturnType<typeof linesOf>) => lines.filter(({ data }) => data?.meta);
  const lastOf = ({ acknowledged }: Evidence) => [...acknowledged].at(-1)!;

  it.each<[string, (evidence: Evidence) => unknown, string]>([
    ['a gap', inLog((lines) => lines.splice(9, 1)), 'gap at 9'],
    ['a lost command', inLog((lines) => lines.splice(lines.at(-1).command.firstSeq)), 'is lost'],
    ['a doubled command', inLog((lines) => lines.push({ ...keyed(lines)[0], seq: lines.length })), 'twice'],
    ['a command from nowhere', (all) => all.acknowledged.delete(lastOf(all)[0]), 'never acknowledged'],
    ['a changed event', inLog((lines) => (lines.at(-1).data.text = 'Good day.')), 'do not verify'],
    ["another command's reply", (all) => (lastOf(all)[1].seq = 1), "another command's"],
    ['a reply that differs', (all) => lastOf(all)[1].events.pop(), 'not what the log has'],
    ['a wrong state', ({ served }) => Object.assign(served[0].state, { name: 'Other' }), 'not the fold'],
    ['a missed event', ({ followers }) => followers[0].heard.splice(9, 1), 'gm did not hear'],
    ['a repeated event', ({ followers: [, { heard }] }) => heard.push(heard.at(-1)!), 'player did not hear'],
  ])('%s', async (_name, doctor, complaint) => {
    const evidence = structuredClone(sound);
    doctor(evidence);
    await expect(check(evidence)).rejects.toThrow(complaint);
  });
});
