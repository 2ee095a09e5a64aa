import { describe, expect, it } from 'vitest';
import { parts } from '../../machines/campaign/parts.js';
import { faultsOf, membersOf, schemas } from '../support/openapi.js';
import { commandsIn, storedEvents } from './stored-events.js';

const events = await storedEvents();
const typesOf = (kinds: readonly { type: string }[]) => kinds.map(({ type }) => type);

describe.each([
  ['Command', parts.commands, commandsIn(events)],
  ['Event', parts.events, events],
])('the union %s', (union, kinds, played: { type: string }[]) => {
  const members = membersOf(union);

  it('has each type, with a description and an example that fits it alone', () => {
    expect(typesOf(members)).toEqual(typesOf(kinds));
    for (const { type, schema } of members) {
      expect(schema, type).toMatchObject({ description: expect.stringMatching(/\w/), example: { type } });
      expect(faultsOf(schema, schema.example), type).toEqual([]);
      expect(faultsOf(schemas[union], schema.example), type).toEqual([]);
    }
  });

  it('takes all that the stored logs hold', () => {
    const faults = members.flatMap(({ type, schema }) =>
      played.filter((value) => value.type === type).flatMap((value) => faultsOf(schema, value)),
    );
    expect(faults).toEqual([]);
  });
});

it.each(['Effect', 'AimedEffect', 'Cost'])('spells out every kind of %s', (union) => {
  expect(typesOf(membersOf(union))).toEqual(typesOf(parts.effects));
});

it.each([
  ...['State', 'Sheet', 'Settings', 'MoveFlow', 'CombatFlow', 'EssenceFlow', 'ManaFlow'],
  ...['Action', 'Waiting', 'Grant', 'NewCampaign', 'NewSeat', 'Meta', 'Problem'],
])('describes %s, with an example that fits it', (name) => {
  expect(schemas[name]).toMatchObject({
    description: expect.stringMatching(/\w/),
    example: expect.any(Object),
  });
  expect(faultsOf(schemas[name], schemas[name].example)).toEqual([]);
});

it('closes a command to unknown fields and effects', () => {
  const apply = (effect: object) => ({ type: 'gm.apply', reason: 'A fall', effects: [effect] });
  expect(faultsOf(schemas.Command, apply({ type: 'wound', to: 'ada' }))).toEqual([]);
  expect(faultsOf(schemas.Command, apply({ type: 'tickle', to: 'ada' }))).not.toEqual([]);
  expect(faultsOf(schemas.Command, { type: 'note.add', text: 'Rain', colour: 'red' })).not.toEqual([]);
});

it('leaves an event open to later fields, but not to wrong ones', () => {
  const { example } = schemas.NoteAddedEvent;
  expect(faultsOf(schemas.Event, { ...example, later: 1, data: { text: 'Rain', later: 1 } })).toEqual([]);
  expect(faultsOf(schemas.Event, { ...example, data: { text: 1 } })).not.toEqual([]);
});
