import { describe, expect, it } from 'vitest';
import { apiLosses } from './support/api-losses.js';
import { knownPart } from './support/known-part.js';
import { releases } from './support/releases.js';

const { openApi, campaigns } = releases.find(({ name }) => name === '1')!;

const C = '/v1/campaigns/{campaign}';

function partsOf({ paths, components: { schemas } }: typeof openApi) {
  const events = paths[`${C}/events`].get;
  return {
    ...schemas,
    schemas,
    paths,
    events,
    parameter: (wanted: string) => events.parameters.find(({ name }: { name: string }) => name === wanted),
    note: schemas.NoteAddCommand,
    seat: schemas.NewSeat.properties,
    noted: schemas.NoteAddedEvent.allOf[1].properties.data,
    intent: schemas.CombatFlow.properties.intents.additionalProperties.properties,
  };
}

type Change = (parts: ReturnType<typeof partsOf>) => unknown;

function lossesAfter(...changes: Change[]) {
  const changed = structuredClone(openApi);
  for (const change of changes) change(partsOf(changed));
  return apiLosses(openApi, changed);
}

function dropMember(union: { oneOf: { $ref: string }[] }, name: string) {
  union.oneOf = union.oneOf.filter(({ $ref }) => !$ref.endsWith(`/${name}`));
}

const breaks: Record<string, Change> = {
  [`GET ${C}/audit: is gone`]: ({ paths }) => delete paths[`${C}/audit`],
  [`GET ${C}/events: has another operationId`]: ({ events }) => (events.operationId = 'other'),
  [`GET ${C}/events: is closed to seat`]: ({ events }) => (events.security = [{ admin: [] }]),
  [`GET ${C}/events query search: is gone`]: ({ parameter }) => (parameter('search').name = 'text'),
  [`GET ${C}/events query after: is now required`]: ({ parameter }) => (parameter('after').required = true),
  [`POST ${C}/gm-token body: has another default`]: ({ paths }) =>
    (paths[`${C}/gm-token`].post.requestBody.content['application/json'].schema.default = { seat: 'gm' }),
  [`GET ${C}/seat 200: is gone`]: ({ paths }) => delete paths[`${C}/seat`].get.responses[200],
  [`GET ${C}/seats 200: application/json is gone`]: ({ paths }) =>
    (paths[`${C}/seats`].get.responses[200].content = {}),
  'Command: scene.end is gone': ({ Command }) => dropMember(Command, 'SceneEndCommand'),
  'Event: move.rolled is gone': ({ Event }) => dropMember(Event, 'MoveRolledEvent'),
  'Effect: heal is gone': ({ Effect }) => dropMember(Effect, 'HealEffect'),
  'NoteAddCommand.meta: is gone': ({ note }) => delete note.properties.meta,
  'NoteAddCommand.secret: is now required': ({ note }) => note.required.push('secret'),
  'NoteAddCommand.secret: boolean is gone': ({ note }) => (note.properties.secret.type = 'string'),
  'NoteAddCommand.text: has a stricter maxLength': ({ note }) => note.properties.text.maxLength--,
  'NoteAddCommand.text: has a stricter pattern': ({ note }) => (note.properties.text.pattern = '^a'),
  'NewSeat.name: has a stricter enum': ({ seat }) => (seat.name.enum = ['Ada']),
  'NewSeat.role: the value spectator is gone': ({ seat }) => seat.role.enum.pop(),
  'Problem.code: the value unavailable is gone': ({ Problem }) => Problem.properties.code.enum.pop(),
  'NoteAddedEvent.data.text: is no longer promised': ({ noted }) => (noted.required = []),
  'NoteAddedEvent.data.text: may now be null': ({ noted }) =>
    (noted.properties.text.type = ['string', 'null']),
  'NoteAddedEvent.hash: is gone': ({ EventEnvelope }) => delete EventEnvelope.properties.hash,
  'CombatFlow.intents[].defences: is gone': ({ intent }) => delete intent.defences,
  'CombatFlow.intents[].status: the value declared is gone': ({ intent }) => intent.status.enum.shift(),
};

describe('the check that the API has only grown', () => {
  it('names each kind of loss', () => {
    const losses = lossesAfter(...Object.values(breaks));
    expect(Object.keys(breaks).filter((loss) => !losses.includes(loss))).toEqual([]);
  });

  it('lets the API grow', () => {
    const losses = lossesAfter(({ paths, events, schemas, Command, Problem, note, noted }) => {
      paths['/v1/new'] = { get: events };
      events.parameters.push({ name: 'new', in: 'query', schema: { type: 'string' } });
      Command.oneOf.unshift({ type: 'object', properties: { type: { type: 'string', enum: ['new'] } } });
      Problem.properties.code.enum.push('new');
      note.properties.new = { type: 'string' };
      note.required = ['type'];
      schemas.Text = { ...note.properties.text, maxLength: 50_000 };
      note.properties.text = { anyOf: [{ type: 'number' }, { $ref: '#/components/schemas/Text' }] };
      noted.properties.new = { type: 'string' };
      noted.required.push('new');
    });
    expect(losses).toEqual([]);
  });
});

describe('the comparison of states', () => {
  const { state } = campaigns.find(({ name }) => name === 'fights')!.states.at(-1);

  function knownAfter(change: (today: typeof state) => unknown) {
    const today = structuredClone(state);
    change(today);
    return knownPart(openApi, openApi.components.schemas.State, today);
  }

  it('passes over new fields', () => {
    const known = knownAfter((today) => (today.new = today.flows.ambush.intents.spears.new = {}));
    expect(known).toEqual(state);
  });

  it("does not pass over a hidden character or an attack's effects in a player's state", () => {
    expect(knownAfter(({ characters }) => (characters.archer = characters.witch))).not.toEqual(state);
    expect(knownAfter(({ flows }) => (flows.ambush.intents.spears.effects = []))).not.toEqual(state);
  });
});
