import { expect, it } from 'vitest';
import { campaignWith } from './support/campaigns.js';
import { expectAt, outOfSight, stepTexts, story } from './support/replay.js';
import { openSeat } from './support/windows.js';

const NOTES = 300;

// Each note is followed by a command of many events, so that the log is long and still quick to make.
const { gm, grant } = await campaignWith([{ type: 'character.add', id: 'ada', name: 'Ada' }]);
const effects = Array.from({ length: 6 }).flatMap(() => [
  { type: 'wound', to: 'ada', amount: 1 },
  { type: 'heal', to: 'ada', amount: 1 },
]);
const ends: number[] = [];
for (let number = 1; number <= NOTES; number++) {
  await gm.send({ type: 'gm.apply', effects, reason: 'Sparring' } as never);
  if (number % 2 === 0) await gm.send({ type: 'session.end' });
  ends[number] = (await gm.send({ type: 'note.add', text: `Entry ${number}.` })).seq;
}

const entries = (texts: string[]) =>
  texts.flatMap((text) => /^Entry (\d+)/.exec(text)?.slice(1).map(Number) ?? []);

it('opens thousands of events with a few requests and a screenful of rows', async () => {
  expect(ends[NOTES]).toBeGreaterThan(4000);
  const page = await openSeat(grant, 'replay');
  await expectAt(page, `Entry ${NOTES}.`);
  await expect.poll(() => outOfSight(page)).toBe(0);
  const asked = await page.evaluate<string[]>(
    "performance.getEntriesByType('resource').map(({ name }) => name)",
  );
  expect(asked.filter((url) => url.includes('/v1/')).length).toBeLessThanOrEqual(14);
  expect((await stepTexts(page)).length).toBeLessThan(40);
  expect(await page.locator('.replay-marks span').count()).toBeLessThan(130);
});

it('jumps far with one reading of the story', async () => {
  const page = await openSeat(grant, 'replay');
  await expectAt(page, `Entry ${NOTES}.`);
  const asked: URL[] = [];
  page.on('request', (request) => asked.push(new URL(request.url())));
  await page.getByRole('slider').fill(String(ends[100]));
  await expectAt(page, 'Entry 100.');
  const readings = asked.filter(({ pathname, searchParams }) => {
    const [after, before] = ['after', 'before'].map((name) => Number(searchParams.get(name)));
    return pathname.endsWith('/replay') && after <= ends[100] && before > ends[100] && before < ends[200];
  });
  expect(readings).toHaveLength(1);
});

it('drags across the log without asking for each moment, or writing each to the address', async () => {
  const page = await openSeat(grant, 'replay');
  await expectAt(page, `Entry ${NOTES}.`);
  const seen = { states: 0, addresses: 0 };
  page.on('request', (request) => (seen.states += Number(request.url().includes('/state'))));
  page.on('framenavigated', () => seen.addresses++);
  // All in one task, so that the count does not depend on the machine's speed.
  await page.evaluate(`{
    const slider = document.querySelector('[type=range]');
    for (const seq of ${JSON.stringify(ends.slice(100, 200).reverse())}) {
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(slider, seq);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    }
  }`);
  await expectAt(page, 'Entry 100.');
  await expect.poll(() => page.url()).toContain(`at=${ends[100]}`);
  await expect.poll(() => outOfSight(page)).toBe(0);
  expect(seen.states).toBeLessThan(25);
  expect(seen.addresses).toBe(1);
});

it('scrolls on past what it first read, in order, and comes back at a key', async () => {
  const page = await openSeat(grant, `replay?at=${ends[150]}`);
  await expectAt(page, 'Entry 150.');
  await story(page).getByRole('group', { name: 'Steps' }).hover();
  async function scroll(by: number) {
    await page.mouse.wheel(0, by);
    const shown = entries(await stepTexts(page));
    expect(shown).toEqual(shown.map((_, index) => shown[0] + index));
    return shown[0];
  }
  await expect.poll(() => scroll(-1500)).toBeLessThan(100);
  await expect.poll(() => scroll(1500)).toBeGreaterThan(200);

  await page.keyboard.press('ArrowRight');
  await expectAt(page, 'Sparring');
  await expect.poll(() => outOfSight(page)).toBe(0);
});

it('searches on through pages that hold nothing', async () => {
  const page = await openSeat(grant, 'replay');
  await page.getByRole('searchbox').fill('"Entry 2"');
  await page.getByText('1 step found', { exact: true }).waitFor();
  expect(await stepTexts(page)).toEqual(['Entry 2.']);
});
