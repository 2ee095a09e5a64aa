import { expect, it } from 'vitest';
import { refusalText } from './refusal-text';

const state = {
  characters: { ada: { id: 'ada', name: 'Ada deVries' } },
  flows: { gate: { kind: 'combat', intents: { 'ada-1': { text: 'Bar the gate' } } } },
};

const form = { properties: { wounds: { title: 'Wounds' }, maxWounds: { title: 'Wound limit' } } };

it.each([
  ['effects[1].maxWounds: is missing', 'Effects, no. 2, Wound limit: is missing'],
  ['wounds: 3 is more than maxWounds allows', 'Wounds: 3 is more than “Wound limit” allows'],
  ['It is not downtime. downtime.start begins it.', 'It is not downtime. “Begin downtime” begins it.'],
  ['They choose their order with combat.order.', 'They choose their order with “Order”.'],
  ['Confirm progression and fiction with true.', 'Confirm progression and fiction.'],
  ['"ada-1" is not resolved.', '"Bar the gate" is not resolved.'],
  ['Ada deVries has no "rope" from St.Ives.', 'Ada deVries has no "rope" from St.Ives.'],
])('puts a refusal in the words of the table: %s', (detail, text) => {
  expect(refusalText(detail, state, form)).toBe(text);
});
