import { expect, it } from 'vitest';
import type { Action } from '../../machines/campaign/actions.js';
import { casts } from '../random/casts.js';
import { Luck } from '../random/luck.js';
import { newCampaign, type SeatApi } from '../support/api.js';
import { fillIn, TYPED } from '../support/chat-bot.js';
import { startService } from '../support/service.js';

const service = await startService();

const take = (seat: SeatApi, { id }: Action, values: object, query = '') =>
  seat.post(`/actions/${id}${query}`, { values });

const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn);

/** Ids are not prose, and neither are the words of an attack, which the form shows as its value. */
const isProse = (text: string): boolean => !/^([a-z][\w.-]*|[WUBRGC]|Attack)$/.test(text);

const TURNS = 70;

const GAMES = [
  {
    cast: 'moves',
    opening: [],
    plays: /^(move\.declare|note|gm|item|attack)/,
    reaches: ['move.check', 'move.roll', 'move.choose', 'move.narrate', 'note.add', 'gm.apply'],
  },
  {
    cast: 'fights',
    opening: [{ type: 'combat.start', combatants: ['brannoch', 'isaveth', 'gnawer'] }],
    plays: /^(combat\.(react|sustain|contest|revise|pivot)|attack)/,
    reaches: ['combat.declare', 'combat.assess', 'combat.act', 'combat.resolve', 'combat.react'],
  },
  {
    cast: 'battles',
    opening: [{ type: 'essence.start', warriors: ['sibylline', 'morwenna'] }],
    plays: /^essence\.(cast|command|grant)/,
    reaches: ['essence.attune', 'essence.command', 'essence.cast', 'essence.beginAction'],
  },
  {
    cast: 'mages',
    opening: [{ type: 'mana.setPlace', place: 'yard', deck: { R: 60, G: 60 } }],
    plays: /^mana\.(draw|cast|keep|tap|sense)/,
    reaches: ['mana.draw', 'mana.cast', 'mana.keep', 'mana.sense', 'mana.endRound'],
  },
];

it.for(GAMES)(
  'plays $cast by needs alone, and logs no placeholder',
  { timeout: 120_000 },
  async ({ cast, opening, plays, reaches }) => {
    const { played, others } = casts.find(({ name }) => name === cast)!;
    const gm = await newCampaign(service, { dice: 'table' });
    for (const sheet of [...played, ...others]) await gm.do({ type: 'character.add', ...sheet });
    const seats = [gm, ...(await Promise.all(played.map(({ id }) => gm.seat('player', id))))];
    for (const command of opening) await gm.do(command);

    const luck = new Luck(1);
    const unreached = new Set(reaches);
    for (let turn = 0; turn < TURNS || (unreached.size > 0 && turn < 6 * TURNS); turn++) {
      const seat = luck.pick(seats);
      const actions: Action[] = (await seat.read('/actions')).actions;
      const hurries = luck.percent(75) && actions.some(({ waiting }) => waiting);
      const pool = actions.filter(({ waiting, type }) => (hurries ? waiting : plays.test(type)));
      if (pool.length === 0) continue;
      const type = luck.pick([...new Set(pool.map((action) => action.type))]);
      const action = luck.pick(pool.filter((one) => one.type === type));
      const { needs } = await seat.read(`/actions/${action.id}?detail=needs`);

      for (const eagerness of [20, 0]) {
        const values = fillIn(needs, luck, eagerness);
        const { status, body } = await take(seat, action, values);
        const asked = `${action.title} ${JSON.stringify(values)}: ${body.detail}`;
        // With only what it must supply, a form is whole. The rules may still refuse what it says.
        expect(eagerness > 0 ? [200, 400, 409, 422] : [200, 422], asked).toContain(status);
        if (status !== 200) continue;
        const shown = textsIn(needs.map(({ value, choices }) => [value, choices?.map(({ id }) => id)]));
        const prose = textsIn(body.events[0].data).filter(isProse);
        const isOwn = (text) => text.includes(TYPED) || shown.includes(text) || action.title.includes(text);
        expect(
          prose.filter((text) => !isOwn(text)),
          asked,
        ).toEqual([]);
        unreached.delete(type);
        break;
      }
    }
    expect([...unreached]).toEqual([]);
  },
);

it('plays a whole move in four requests: the list, and one for each step', async () => {
  const gm = await newCampaign(service, { dice: 'table' });
  const ada = await gm.player('ada');
  const { actions } = await ada.read('/actions?detail=needs');
  let action: Action | undefined = actions.find(({ move }) => move === 'force-your-way');
  const answers = { dice: '3, 4', options: 'Exposed' };
  const taken: string[] = [];
  while (action) {
    const values = Object.fromEntries(action.needs!.map(({ path }) => [path, answers[path] ?? '']));
    taken.push(action.type);
    action = (await take(ada, action, values, '?actions=needs')).body.actions.find(({ primary }) => primary);
  }
  expect(taken).toEqual(['move.declare', 'move.roll', 'move.choose']);
  expect((await ada.read('/state')).state).toMatchObject({
    characters: { ada: { conditions: [{ name: 'Exposed' }] } },
  });
});
