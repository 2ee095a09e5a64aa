import { expect, it } from 'vitest';
import { enemy } from '../support/academy.js';
import { newCampaign, note } from '../support/api.js';
import { advance, combat, hits, intends, resolve } from '../support/fight.js';
import { startService } from '../support/service.js';

const service = await startService();

const PLACES = ['The toll bridge', 'The mill', 'The drowned chapel', 'The crypt'];
const SECRETS = /Vorgath|false key|Doom|Lurker|paid twice/;

/** Four scenes of talk and rolls, two of them with a fight of three rounds. */
async function longEvening() {
  const gm = await newCampaign(service, { dice: 'table' });
  await gm.do({ type: 'character.add', id: 'ada', name: 'Ada', maxWounds: 6 });
  await gm.do({ type: 'character.add', id: 'bo', name: 'Bo' });
  const ada = await gm.seat('player', 'ada');
  await gm.do(enemy('foe', { name: 'Vorgath', veiled: true, alias: 'A robed figure' }));
  await gm.do(enemy('lurker', { name: 'Lurker', hidden: true }));
  await gm.do(enemy('rat', { name: 'Rat', count: 3, maxWounds: 1 }));
  await gm.do({ type: 'clock.add', name: 'Alarm', segments: 4 });
  await gm.do({ type: 'clock.add', name: 'The flood', segments: 6 });
  await gm.do({ type: 'clock.add', name: 'Doom', segments: 6, secret: true });
  await gm.do({ ...note('It is a false key'), to: ['ada'] });
  await gm.do(note('The miller was paid twice', true));

  async function force(dice, text?) {
    await ada.do({ type: 'move.declare', flow: 'm', character: 'ada', move: 'force-your-way', text });
    await ada.do({ type: 'move.roll', flow: 'm', dice });
  }
  async function fight(name, foe, victimOf) {
    await gm.do(combat('start', { name, combatants: ['ada', 'bo', foe, 'lurker'] }));
    for (let round = 1; round <= 3; round++) {
      await gm.do(intends('bo', `cut-${round}`, 1, hits(victimOf(round), 1)));
      await gm.do(intends(foe, `claw-${round}`, 1, hits('ada', 1)));
      for (let step = 0; step < 2; step++) await gm.do(advance());
      for (const intent of ['claw', 'cut']) await gm.do(resolve(`${intent}-${round}`));
      while (round < 3 && (await gm.read('/state')).state.flows.f.round === round) await gm.do(advance());
    }
    await gm.do(combat('end'));
  }

  for (const [scene, place] of PLACES.entries()) {
    await gm.do(
      note(`${place} lies under a cold fog. ${'Nobody has been this way since the harvest. '.repeat(8)}`),
    );
    for (let turn = 1; turn <= 8; turn++) {
      await force([6, 6], turn === 1 ? 'I put my shoulder to it' : undefined);
      await ada.do({ type: 'dice.roll', formula: 'd6', dice: [3], reason: 'Listening' });
      await gm.do(note(`Behind door ${turn} of scene ${scene + 1} there is only dust and old rope`));
    }
    await gm.do({ type: 'clock.tick', clock: 'alarm', reason: 'The noise carries' });
    if (scene === 1) await fight('The granary', 'foe', () => 'foe').then(() => force([1, 1]));
    if (scene === 1) await gm.do({ type: 'move.narrate', flow: 'm', text: 'The floor gives way' });
    if (scene === 3) await fight('The ossuary', 'rat-3', (round) => (round < 3 ? 'foe' : 'rat-3'));
    await gm.do({ type: 'scene.end', title: place });
  }
  await gm.do({ type: 'session.end', title: 'Under the mill' });
  return { gm, ada };
}

const { gm, ada } = await longEvening();
const brief = async (seat, query = '') => (await seat.get(`/recap?session=last&length=brief&${query}`)).text;

it('keeps the scenes, words, fights, turning points and what is open, in the order of play', async () => {
  const recap = await brief(ada);
  expect(recap.length).toBeLessThanOrEqual(2000);
  const places = [
    '## Scene 1: The toll bridge',
    '- The toll bridge lies under a cold fog.',
    '## Scene 2: The mill',
    '- A fight breaks out (The granary): Ada and Bo against A robed figure.',
    '- The fight ends after 3 rounds.',
    'Hard Move: The floor gives way.',
    '## Scene 4: The crypt',
    'The clock "Alarm" is full',
    'Ada and Rat 3 go down.',
    '## Still open',
    'The clock "The flood" stands at 0/6.',
    'Ada is still down.',
  ].map((line) => recap.indexOf(line));
  expect(places, recap).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});

it.each([100, 300, 700, 5000])('selects whole lines to fit in %i characters', async (maxChars) => {
  for (const format of ['markdown', 'text']) {
    const recap = await brief(gm, `maxChars=${maxChars}&format=${format}`);
    expect(recap.length).toBeLessThanOrEqual(maxChars);
    expect(recap).toContain('with secrets');
    for (const line of recap.match(/^[-•] .*/gm) ?? []) expect(line).toMatch(/\.\)?$/);
  }
});

it("keeps every secret from the players' version, and adds their own words when there is room", async () => {
  const players = await brief(ada, 'maxChars=50000');
  expect(players).not.toMatch(SECRETS);
  expect(players).toContain('Ada rolls Force Your Way ("I put my shoulder to it"): a strong hit.');
  expect(await brief(gm, 'maxChars=50000&version=players')).toBe(players);
  expect(await brief(gm, 'maxChars=50000')).toMatch(
    /\(Secret: GM whispers to Ada: It is a false key\.\)[^]*secret clock "Doom"/,
  );
});

it('does not count a round that got no further than its Council', async () => {
  const gm = await newCampaign(service);
  await gm.do(enemy('rat'));
  await gm.do(combat('start', { combatants: ['rat'] }));
  while ((await gm.read('/state')).state.flows.f.round === 1) await gm.do(advance());
  await gm.do(combat('end'));
  expect(await brief(gm)).toContain('The fight ends after 1 round.');
});
