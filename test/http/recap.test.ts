import { expect, it } from 'vitest';
import { declareSpell, newCampaign, note } from '../support/api.js';
import { combat } from '../support/fight.js';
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
  expect(reply.text).toContain('- Wounds: 0 → 2\n- Conditions: gained "In debt"');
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
  expect(first).toMatch(/rewound is left out[^]*Wounds: 0 → 1/);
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
  expect(await recapOf(ada)).toContain(
    'ada, 6d6: average 1.5, below the usual 2.1 to 4.9. Faces: 1 ×3, 2 ×3.',
  );
});
