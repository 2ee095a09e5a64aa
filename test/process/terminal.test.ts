import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { commandSchema } from '../../machines/campaign/schemas.js';
import { Api, newCampaign, type SeatApi } from '../support/api.js';
import { compiled } from '../support/compile.js';
import { startService } from '../support/service.js';

const service = await startService();

/** The example as its own process, with someone at its keyboard. */
function terminal({ campaign, token }: Pick<SeatApi, 'campaign' | 'token'>) {
  const env = { TABLELOG_URL: service.url, TABLELOG_TOKEN: token };
  const child = spawn(process.execPath, [join(compiled, 'examples/terminal.js'), campaign], { env });
  onTestFinished(() => void child.kill());
  let screen = '';
  for (const output of [child.stdout, child.stderr]) output.on('data', (chunk) => (screen += chunk));
  const ended = once(child, 'close').then(([code]) => ({ code, screen }));

  return {
    ended,
    type: (...lines: string[]) => child.stdin.write(lines.map((line) => `${line}\n`).join('')),
    shows: (text: string) => expect.poll(() => screen, { timeout: 20_000 }).toContain(text),
    leave: () => (child.stdin.end(), ended),
  };
}

/** Each step searches the menu, takes the first action found, sets some fields and sends it. */
async function play(gm: SeatApi, steps: string[][]) {
  const start = await gm.seq();
  const user = terminal(gm);
  for (const [search, ...fields] of steps) user.type(search, '1', ...fields, '');
  user.type('note.add', '1', 'text = That is all', '');
  await user.shows('That is all');
  const { code, screen } = await user.leave();

  const events = (await gm.events()).filter(({ seq }) => seq > start);
  expect(screen).not.toContain('Refused');
  expect(code).toBe(0);
  expect(events.filter(({ type }) => type === 'command.accepted')).toHaveLength(steps.length + 1);
  for (const { text } of events) expect(screen).toContain(text);
  return (await gm.read('/state')).state;
}

const tableDice = () => newCampaign(service, { dice: 'table' });

it('plays a move', async () => {
  const gm = await tableDice();
  const state = await play(gm, [
    ['character.add', 'id = ada', 'name = Ada'],
    ['force your way'],
    ['waiting', 'dice = 3, 4'],
    ['waiting', 'options = wound'],
  ]);
  expect(state.characters.ada.wounds).toBe(1);
  expect(state.flows).toEqual({});
});

it('plays a round of a fight', async () => {
  const state = await play(await tableDice(), [
    ['character.add', 'id = kael', 'name = Kael'],
    ['character.add', 'id = guard', 'name = The guard', 'side = opposition'],
    ['combat.start', 'flow = fight', 'combatants = kael, guard'],
    ['combat.declare kael', 'text = Bar the door'],
    // The offered examples close the Council, the reading of the scene and each finished track.
    ['combat.declare guard attack'],
    ['waiting combat.assess', 'complexity = 0'],
    ['combat.resolve'],
    ['combat.resolve'],
    ['combat.advance'],
  ]);
  expect(state.flows.fight).toMatchObject({ round: 2, step: 'council' });
  expect(state.characters.kael.wounds).toBe(1);
});

it('plays Essence', async () => {
  const essence = '{spellcaster: 3, spells: [{name: Rally, type: commandAbility, cost: 1}]}';
  const state = await play(await tableDice(), [
    ['character.add', 'id = seer', 'name = The seer', `essence = ${essence}`],
    ['essence.start', 'flow = battle', 'warriors = seer'],
    ['waiting attune', 'dice = 1, 2, 3, 3, 4, 6'],
    ['essence.cast rally'],
    ['essence.advance'],
  ]);
  expect(state.characters.seer.essence.pool).toBe(3);
  expect(state.flows.battle.step).toBe('activations');
});

it('plays the Mana Deck', async () => {
  const state = await play(await tableDice(), [
    [
      'character.add',
      'id = jarrold',
      'name = Jarrold',
      'mage = {skill: 2, spellBook: [{name: Shock, cost: R}]}',
    ],
    ['mana.setPlace', 'place = graveyard', 'deck = 2 Swamp, 2 Mountain'],
    ['mana.draw', 'cards = R, B'],
    ['mana.keep', 'cards = R'],
    ['mana.endRound'],
    ['mana.draw', 'cards = B, B'],
    ['mana.cast shock'],
  ]);
  expect(state.characters.jarrold.mage).toMatchObject({ life: 19, kept: [], hand: ['B', 'B'] });
});

it('keeps the form open after a refusal, and prints no control codes', async () => {
  const gm = await newCampaign(service);
  const user = terminal(gm);
  user.type('note.add', '1', 'meta = [', '', 'text = Mended', '');
  await user.shows('Note: Mended');
  await gm.do({ type: 'note.add', text: 'Wiped\u001b[2J' });
  await user.shows('Wiped [2J');
  expect((await user.leave()).screen).toMatch(/Refused: .*Refused: .*still needs Note/s);
});

it("tells twin flows apart, and shows a form's inner fields and a roll's odds", async () => {
  const gm = await newCampaign(service);
  await gm.do({ type: 'character.add', id: 'ada', name: 'Ada' });
  for (const flow of ['gate', 'door'])
    await gm.do({ type: 'move.declare', flow, character: 'ada', move: 'force-your-way' });
  const user = terminal(gm);
  user.type('move.amend', '1', '-', 'waiting door', '1', '?');
  // With no bonus, 6 of 36 throws make 10 or more.
  await user.shows('strong: 1/6.');
  const { screen } = await user.leave();
  expect(screen).toContain('[ada, gate]');
  expect(screen).toContain('Modifiers: Reason, if you like <text>');
});

it('says so when the token is wrong', async () => {
  const { campaign } = await newCampaign(service);
  expect(await terminal({ campaign, token: 'wrong' }).ended).toEqual({
    code: 1,
    screen: expect.stringMatching(/token/),
  });
});

it('names no command, move or machine', async () => {
  const { machines } = (await new Api(service.url).get('/v1/machines')).body;
  const names = [
    ...commandSchema.options.map(({ shape }) => shape.type.value),
    ...machines.flatMap(({ id, title }) => [id, title]),
  ];
  const source = readFileSync('examples/terminal.ts', 'utf8');
  expect(names).toEqual(expect.arrayContaining(['move.roll', 'force-your-way']));
  expect(names.filter((name) => source.includes(name))).toEqual([]);
});
