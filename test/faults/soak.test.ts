import { randomInt } from 'node:crypto';
import { it, onTestFinished } from 'vitest';
import { Luck } from '../random/luck.js';
import { Evening } from './support/evening.js';
import { faults, kill } from './support/faults.js';
import { seedOr } from './support/seed.js';
import { EmbeddedSite, ROUTES, ServerSite } from './support/site.js';

const minutes = Number(process.env.MINUTES || 10);
if (!(minutes > 0 && minutes < Infinity)) throw new Error('MINUTES: must be a number above 0.');
const seed = seedOr(randomInt(2 ** 31));
const FAULTS_AN_EVENING = 8;
const timeout = (minutes + 5) * 60_000;

console.log(`SEED=${seed} MINUTES=${minutes}`);

/** Deals the faults like cards, so that none comes twice before each has come once. */
async function soak<Site extends ServerSite | EmbeddedSite>(
  site: Site,
  share: number,
  deck: Record<string, (evening: Evening, site: Site) => Promise<void>>,
) {
  const luck = new Luck(seed);
  const end = Date.now() + share * minutes * 60_000;
  const tally: Record<string, number> = {};
  const add = (name: string, count: number) => (tally[name] = (tally[name] ?? 0) + count);
  const undealt: string[] = [];

  while (Date.now() < end) {
    // The clients draw as often as timing has it, so they have luck of their own.
    const evening = new Evening(site.instances, new Luck(luck.below(2 ** 31)));
    const evidence = await evening.play(async () => {
      for (let dealt = 0; dealt < FAULTS_AN_EVENING && Date.now() < end; dealt++) {
        if (undealt.length === 0) undealt.push(...Object.keys(deck));
        const [name] = undealt.splice(luck.below(undealt.length), 1);
        await deck[name](evening, site).catch((cause) => {
          throw new Error(`With SEED=${seed}, it failed when ${name}.`, { cause });
        });
        add(name, 1);
        await evening.progress();
      }
    });
    for (const { acknowledged } of evidence) add('(commands checked)', acknowledged.size);
    add('(tries that got 503)', evening.balancer.seen.unavailable);
    add('(tries that were cut off)', evening.balancer.seen.broken);
    add('(commands that landed unanswered)', evening.landedUnanswered());
    add('(tries to open a stream)', evening.balancer.seen.streams);
  }
  console.log(tally);
}

it.each(ROUTES)('on Postgres, %s', { timeout }, async (route) => {
  const site = new ServerSite(route);
  onTestFinished(() => site.close());
  await site.open(3);
  await soak(site, 0.42, faults);
});

it('on the embedded database', { timeout }, async () => {
  const site = new EmbeddedSite();
  onTestFinished(() => site.close());
  await site.open();
  await soak(site, 0.16, { 'it is killed': kill });
});
