import { expect, it } from 'vitest';
import { expectProblem, newCampaign } from '../support/api.js';
import { heirOf, importInto } from '../support/exports.js';
import { startService } from '../support/service.js';

const service = await startService();

it('takes a character from one campaign to a seat in another, and says why their sheet is so', async () => {
  const [here, there] = [await newCampaign(service), await newCampaign(service)];
  const sheet = await (await here.player('ada')).read('/characters/ada');
  const newcomer = await there.seat('player');
  expect((await newcomer.do({ type: 'character.propose', ...sheet })).warnings).toEqual([]);
  await there.do({ type: 'character.approve', character: 'ada' });
  expect(await newcomer.read('/characters/ada')).toEqual(sheet);
  await newcomer.do({ type: 'move.declare', character: 'ada', move: 'force-your-way' });

  await there.do({
    type: 'gm.apply',
    reason: 'Loot',
    effects: [{ type: 'gain-item', to: 'ada', name: 'Rope' }],
  });
  const { causes } = await newcomer.read('/why?character=ada&path=inventory');
  expect(causes.map(({ text }) => text)).toEqual(['ada gains "Rope" (Loot).', 'ada enters the story.']);
});

it('gives a player nothing of a hidden sheet, and only the outside of a veiled one', async () => {
  const gm = await newCampaign(service);
  const ada = await gm.player('ada');
  await gm.do({ type: 'character.add', name: 'Lurker', hidden: true });
  await gm.do({
    type: 'character.add',
    name: 'Lich',
    veiled: true,
    alias: 'Figure',
    description: 'Dead.',
    armor: 2,
  });
  expectProblem(await ada.get('/characters/lurker'), 404, 'not-found');
  const outside = { id: 'figure', side: 'party', veiled: true, conditions: [] };
  expect(await ada.read('/characters/figure')).toEqual({ ...outside, name: 'Figure', down: false });
  expect(await gm.read('/characters/figure')).toMatchObject({ ...outside, name: 'Lich', armor: 2 });
});

it('keeps a proposal through a fork and an import', async () => {
  const gm = await newCampaign(service);
  const player = await gm.seat('player');
  const { seq: at } = await player.do({ type: 'character.propose', name: 'Wren' });
  for (const grant of [
    await gm.post('/forks', { at }),
    await importInto(service, (await gm.get('/export')).text),
  ]) {
    const heir = heirOf(service, grant);
    await heir.do({ type: 'character.approve', character: 'wren' });
    expect((await heir.read('/state')).state.seats[player.id].characters).toEqual(['wren']);
  }
});

it('gives the same warnings to a command that is sent again', async () => {
  const gm = await newCampaign(service);
  const send = () =>
    gm.do({ type: 'character.add', name: 'Bo', attributes: { wilpower: 3 } }, { 'idempotency-key': 'k' });
  const { warnings } = await send();
  expect(warnings).toMatchObject([{ nearest: 'willpower' }]);
  expect((await send()).warnings).toEqual(warnings);
});
