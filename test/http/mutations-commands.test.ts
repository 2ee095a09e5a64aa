import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { emptyState, evolve, upcast } from '../../machines/campaign/evolve.js';
import { eventKinds } from '../../machines/campaign/schemas.js';
import { sentenceOf } from '../../machines/campaign/sentence.js';
import { waitingFor } from '../../machines/campaign/waiting.js';
import { Refusal } from '../../machines/core/refusal.js';
import { refuseUnsound } from '../../src/api/campaigns/check-state.js';
import { play } from '../../src/tools/scenario/play.js';
import { onServer } from '../../src/tools/scenario/http-driver.js';
import { Campaign, rules } from '../random/campaign.js';
import { sampleOf } from '../random/json-schema.js';
import { Luck } from '../random/luck.js';
import { ADMIN_KEY, SeatApi } from '../support/api.js';
import { exampleScenarios } from '../support/example-scenarios.js';
import { exportOf, heirOf, importInto, linesOf } from '../support/exports.js';
import { hunt, succeeded } from '../support/hunt.js';
import { anyIndex, anyOf, mutations, mutatorOf } from '../support/mutate.js';
import { membersOf } from '../support/openapi.js';
import { startService } from '../support/service.js';

const service = await startService();
const types = membersOf('Command').map(({ type }) => type);
const documented = JSON.parse(readFileSync('src/http/openapi/examples.json', 'utf8')).commands;

/** Each command of a log, with the campaign as that command found it. */
async function momentsOf(gm: SeatApi) {
  const events = linesOf(await exportOf(gm)).slice(1);
  const spectator = (await gm.seat('spectator')).id!;
  let [table, state] = [new Campaign(1), emptyState];
  return events.flatMap((event) => {
    const moment = { gm, spectator, table, sender: event.seat, command: event.data };
    state = evolve(state, upcast(event));
    if (event.seq === event.command.lastSeq) table = table.at({ seq: event.seq, state });
    return event.type === 'command.accepted' && types.includes(event.data.type) ? [moment] : [];
  });
}

const moments: Awaited<ReturnType<typeof momentsOf>> = [];
for (const name of ['every-event-1', 'own-pack-1', 'attacks-1']) {
  const imported = await importInto(service, readFileSync(`test/stored/${name}.jsonl`));
  moments.push(...(await momentsOf(heirOf(service, imported))));
}
for (const scenario of exampleScenarios) {
  const { url, token } = (await play(scenario, onServer(service.url, ADMIN_KEY))).origin;
  moments.push(...(await momentsOf(new SeatApi(service.url, url.split('/').at(-1), token))));
}

/** Where a type was played, or else where it could have been, or else anywhere. */
function seedsOf(type: string) {
  const played = moments.filter(({ command }) => command.type === type);
  if (played.length > 0) return played;
  const game = moments.filter(({ command }) => command.type.split('.')[0] === type.split('.')[0]);
  const offered = game.flatMap((moment) =>
    moment.table
      .actionsOfType(senderOf(moment), (other) => other === type, { detail: true })
      .map(({ example }) => ({ ...moment, command: example })),
  );
  return offered.length > 0 ? offered : game.map((moment) => ({ ...moment, command: documented[type] }));
}

const senderOf = ({ table, sender }) => table.position.state.seats[sender];
const seeds = types.map(seedsOf);
const mutate = mutatorOf([...moments.map(({ command }) => command), ...Object.values(documented)]);

const trials = fc.record({
  type: anyOf(types),
  which: anyIndex,
  role: anyOf(['sender', 'sender', 'sender', 'gm', 'player', 'spectator']),
  // The fields that no log uses come from the action's own schema.
  sampled: fc.option(anyIndex, { freq: 2 }),
  mutations,
});

function caseOf({ type, which, role, sampled, mutations }) {
  const ofType = seeds[types.indexOf(type)];
  const moment = ofType[which % ofType.length];
  const onlooker = { id: moment.spectator, name: 'Onlooker', role: 'spectator', characters: [] };
  const seats = [...moment.table.seats, onlooker].filter((seat) => seat.role === role);
  const seat = seats[which % seats.length] ?? senderOf(moment);
  const [action] =
    sampled % 4 === 1 ? moment.table.actionsOfType(seat, (t) => t === type, { detail: true }) : [];
  const { type: _type, ...fields } = {
    ...(action && sampleOf(action.schema, new Luck(sampled))),
    ...moment.command,
  };
  return { ...moment, seat, command: { type, ...mutate(fields, mutations) } };
}

it('has a moment for every type of command', () => {
  expect(types.filter((_type, index) => seeds[index].length === 0)).toEqual([]);
});

hunt('the rules refuse a mutated command, or leave a game that can go on', 1_500, trials, (trial) => {
  const { table, seat, command } = caseOf(trial);
  const decision = table.decide(seat, JSON.parse(JSON.stringify(command)));
  if (decision instanceof Refusal) return false;

  const sent = JSON.stringify(command).slice(0, 2000);
  const events = JSON.parse(JSON.stringify(decision.events));
  for (const event of events) {
    expect(
      eventKinds.find(({ type }) => type === event.type)!.data.safeParse(event.data).error,
      sent,
    ).toBeUndefined();
    expect(sentenceOf(event), sent).toMatch(/\S/);
  }
  expect(events.reduce(evolve, table.position.state), sent).toEqual(decision.state);
  expect(refuseUnsound(rules, decision.state, table.position.state), sent).toBeUndefined();
  waitingFor(rules, decision.state, seat);
  table.at(decision).actions(seat);
  return true;
});

hunt(
  'a mutated command is judged as its dry run was, and appends only if accepted',
  120,
  trials,
  async (trial) => {
    const { gm, table, seat, command } = caseOf(trial);
    await gm.send({ type: 'history.rewind', to: table.position.seq });
    const [before, as] = [await gm.seq(), { 'tablelog-seat': seat.id }];

    const rehearsal = await gm.post('/dry-run', command, as);
    const foreseen = succeeded(rehearsal, service, command) && rehearsal.body.accepted;
    const reply = await gm.send(command, as);
    const accepted = succeeded(reply, service, command);

    expect(accepted, `${JSON.stringify(command)} ${rehearsal.text} ${reply.text}`).toBe(foreseen);
    expect(await gm.seq()).toBe(accepted ? reply.body.seq : before);
    return accepted;
  },
);
