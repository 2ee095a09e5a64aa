import { expect, it } from 'vitest';
import { enemy } from '../support/academy.js';
import { declareSpell, newCampaign, note } from '../support/api.js';
import { advance, combat, hits, intends, resolve } from '../support/fight.js';
import { startService } from '../support/service.js';

const service = await startService();

const apply = (effect) => ({ type: 'gm.apply', effects: [{ to: 'ada', ...effect }], reason: 'A ruling' });
const recapOf = async (seat, query = '') => (await seat.get(`/recap?${query}`)).text;

async function table() {
  const gm = await newCampaign(service, { dice: 'table' });
  return { gm, ada: await gm.player('ada') };
}

it("tells scenes, fights and changes, and ends the GM's version with the open threads", async () => {
  const { gm, ada } = await table();
  await gm.do(combat('start', { combatants: ['ada'], name: 'The yard' }));
  await gm.do(apply({ type: 'wound', amount: 2 }));
  await gm.do(combat('end'));
  await gm.do(apply({ type: 'mark', name: 'In debt', until: 'cleared' }));
  await gm.do({ type: 'scene.end', title: 'At the gate' });
  await ada.do(note('I took the key', true));
  await ada.do(declareSpell('ada', 'cast'));
  await gm.do({ type: 'session.end', title: 'First night' });
  await gm.do(apply({ type: 'clear-mark', name: 'In debt' }));

  const reply = await gm.get('/recap?session=1');
  expect(reply.headers.get('content-type')).toContain('text/markdown');
  expect(reply.text.match(/^#.*/gm)).toEqual([
    '# The academy gate, session 1: First night',
    '## Scene 1: At the gate',
    '### The yard, round 1',
    '### Afterwards',
    '## Scene 2',
    '## What changed',
    '### ada',
    '## Open threads',
  ]);
  expect(reply.text).toContain('- Wounds: 2, up from 0\n- Conditions: gained "In debt"');
  expect(reply.text).toContain('(Secret: Note: I took the key.)');
  expect(reply.text).toMatch(
    /threads\n\n- ada's Shape the Matrix .*waits for the GM.*\n- ada is marked "In debt"/,
  );

  const players = await recapOf(ada, 'session=1');
  expect(players).not.toMatch(/the key|Open threads/);
  expect(await recapOf(gm, 'session=1&version=players')).toBe(players);
});

it('leaves out what a later session rewound, from the story and from the sheets', async () => {
  const { gm } = await table();
  const { seq: to } = await gm.do(apply({ type: 'wound', amount: 1 }));
  await gm.do(apply({ type: 'wound', amount: 2 }));
  await gm.do({ type: 'session.end' });
  await gm.do({ type: 'history.rewind', to });

  const first = await recapOf(gm, 'session=1');
  expect(first).toMatch(/rewound is left out[^]*Wounds: 1, up from 0/);
  expect(first).not.toContain('2 Wounds');
  expect(await recapOf(gm)).not.toContain('What changed');
});

it('tells an amended roll once, and counts its dice once', async () => {
  const { gm, ada } = await table();
  await ada.do({ type: 'move.declare', flow: 'm', character: 'ada', move: 'force-your-way' });
  await ada.do({ type: 'move.roll', flow: 'm', dice: [2, 4] });
  await gm.do({ type: 'move.amend', flow: 'm', modifiers: [{ value: 1, reason: 'A crowbar' }] });

  const recap = await recapOf(ada);
  expect(recap.match(/= \d+/g)).toEqual(['= 7']);
  expect(recap).toContain('ada, 2d6: rolled 2, 4,');
});

it('holds dice against the spread of fair ones', async () => {
  const { gm, ada } = await table();
  for (let roll = 0; roll < 3; roll++) {
    await ada.do({ type: 'move.declare', flow: 'm', character: 'ada', move: 'force-your-way' });
    await ada.do({ type: 'move.roll', flow: 'm', dice: [1, 2] });
    await gm.do({ type: 'move.narrate', flow: 'm', text: 'It holds.' });
  }
  // 3.5 ± 1.96 √(35/12 / 6)
  expect(await recapOf(ada)).toContain('ada, 6d6: average 1.5, below the usual 2.1 to 4.9.\n');
});

it('counts only the usual dice', async () => {
  const { ada } = await table();
  for (const formula of ['4dF', 'd1', 'd666']) await ada.do({ type: 'dice.roll', formula });
  await ada.do({ type: 'dice.roll', formula: 'd20', dice: [7] });
  const [, dice] = (await recapOf(ada)).split('## Dice');
  expect(dice.trim()).toBe('- ada, 1d20: rolled 7, where 10.5 is average.');
});

it('leaves out an erased note', async () => {
  const { ada } = await table();
  const { seq } = await ada.do(note('A slip of the pen'));
  await ada.do({ type: 'history.erase', seqs: [seq] });
  expect(await recapOf(ada)).not.toMatch(/slip|erase/);
});

it('lists ongoing effects, and the upkeep that is owed, as open threads', async () => {
  const { gm } = await table();
  await gm.do(combat('start', { combatants: ['ada'] }));
  await gm.do(combat('sustain', { name: 'Fire', rounds: 2 }));
  await gm.do(combat('sustain', { name: 'Wall', character: 'ada', upkeep: [{ type: 'wound' }] }));
  expect(await recapOf(gm)).toContain(
    `- "Fire" goes on for 2 more rounds.\n- "Wall" goes on, and ada owes this round's upkeep.`,
  );
  for (let step = 0; step < 2; step++) await gm.do(advance());
  await gm.do(combat('upkeep', { ongoing: 'wall' }));
  expect(await recapOf(gm)).toContain("ada has paid this round's upkeep.");
});

it('does not take a new character for the removed one whose id they have', async () => {
  const { gm } = await table();
  await gm.do({ type: 'character.add', id: 'b', name: 'Bo' });
  await gm.do({ type: 'character.remove', character: 'b' });
  await gm.do({ type: 'character.add', id: 'b', name: 'Other', wounds: 2 });
  await gm.do(apply({ type: 'wound', to: 'b' }));
  expect(await recapOf(gm)).toContain('## What changed\n\n### Other\n\n- Wounds: 3, up from 2\n');
});

it('tells the players of rewound play only if they saw some', async () => {
  const { gm, ada } = await table();
  const { seq: to } = await ada.do(note('In the open'));
  await ada.do(note('I took the key', true));
  await ada.do({ type: 'history.rewind' });
  await gm.do({ type: 'history.rewind', to });
  expect(await recapOf(gm)).toContain('rewound is left out');
  expect(await recapOf(ada)).not.toContain('rewound');
});

it('words Forward as a bonus, and drops a reason that only repeats its sentence', async () => {
  const { gm } = await table();
  await gm.do({ ...apply({ type: 'forward' }), reason: 'Take +1 Forward' });
  await gm.do(apply({ type: 'forward', value: 2, only: 'actingOnAnswers' }));
  const recap = (await recapOf(gm)).replaceAll('\\', '');
  expect(recap).toContain('ada takes +1 Forward.');
  expect(recap).toContain('when acting on answers (A ruling).');
  expect(recap).toContain('Forward: gained +1 and +2 (only acting on answers)');
});

it('names the member of a group who is out of it', async () => {
  const { gm } = await table();
  await gm.do(enemy('rat', { name: 'Rat', count: 2, maxWounds: 1 }));
  await gm.do(combat('start', { combatants: ['ada', 'rat'] }));
  await gm.do(intends('rat', 'bite', 1));
  await gm.do(apply({ type: 'wound', to: 'rat-1' }));
  expect(await recapOf(gm)).toContain('With Rat 1 out of it, Rat 2 leads "The bite".');
});

it('says each thing once, and shows no raw field', async () => {
  const { gm } = await table();
  await gm.do(enemy('rat', { name: 'Rat', count: 2, maxWounds: 1 }));
  await gm.do(combat('start', { combatants: ['ada', 'rat'] }));
  await gm.do(intends('ada', 'kick', 1, hits('rat-1', 1)));
  await gm.do(intends('rat-2', 'bite', 1));
  for (let step = 0; step < 2; step++) await gm.do(advance());
  await gm.do(resolve('kick'));

  const recap = await recapOf(gm);
  expect(recap).toContain('ada, Rat 1 and Rat 2 join the fight.');
  expect(recap.match(/The kick/g)).toHaveLength(1);
  expect(recap).toContain('Rat 2 intends: The bite.');
  expect(recap).toContain('### Rat 1\n\n- Wounds: 1, up from 0\n- Now down\n');
});

it('names a number as the table does, and a roll only once', async () => {
  const { gm, ada } = await table();
  await gm.do(apply({ type: 'gain', resource: 'studyPoints', amount: 2 }));
  await gm.do(enemy('rat'));
  await gm.do(combat('start', { combatants: ['ada', 'rat'] }));
  await ada.do(
    combat('declare', { character: 'ada', intent: 'door', text: 'Break the door', move: 'force-your-way' }),
  );
  await gm.do(advance());
  await gm.do(combat('assess', { intent: 'door', complexity: 1 }));
  await ada.do(combat('commit', { intent: 'door' }));
  await gm.do(advance());
  await ada.do(combat('act', { intent: 'door', roll: true, dice: [6, 6] }));

  const recap = await recapOf(gm, 'format=text');
  expect(recap).toContain('Study points: 2');
  expect(recap).toContain('"Break the door" succeeds.');
});

it('does not take the numbers behind a lifted veil for changes', async () => {
  const { gm, ada } = await table();
  await gm.do(enemy('foe', { veiled: true, armor: 3 }));
  await gm.do({ type: 'character.change', character: 'foe', veiled: false });
  expect(await recapOf(ada)).not.toContain('What changed');
});

it('writes plain text, which still pings nobody', async () => {
  const { gm } = await table();
  await gm.do(note('The *real* key, @everyone'));
  for (const length of ['full', 'brief']) {
    const { headers, text } = await gm.get(`/recap?format=text&length=${length}`);
    expect(headers.get('content-type')).toContain('text/plain');
    expect(text).toContain('The *real* key, @\u200Beveryone.');
    expect(text).not.toMatch(/^[#-]|\\/m);
  }
});

it('takes the last session with play in it, whatever the GM has prepared since', async () => {
  const { gm, ada } = await table();
  expect(await recapOf(ada, 'session=last')).toContain('session 1');
  await gm.do(note('The gate falls'));
  for (let ends = 0; ends < 2; ends++) await gm.do({ type: 'session.end' });
  await gm.do(enemy('rat'));
  const { seq: to } = await gm.do(note('The porter is a spy', true));
  await gm.do(note('A slip'));
  await gm.do({ type: 'history.rewind', to });
  for (const seat of [gm, ada])
    expect(await recapOf(seat, 'session=last')).toMatch(/session 1\n[^]*The gate falls/);
  await ada.do(note('We are back'));
  expect(await recapOf(gm, 'session=last')).toContain('session 3');
});
