import { expect, it } from 'vitest';
import { given, type Story } from '../../../test/support/given.js';
import { warningsIn } from '../../core/warning.js';

const add = (fields: object) => ({ type: 'character.add', name: 'Bo', ...fields });
const warned = (story: Story) => warningsIn(story.events);

it('names the nearest attribute, resource and role, in a dry run too, and keeps what was typed', () => {
  const command = add({
    attributes: { wilpower: 3, mental: 1 },
    resources: { materails: 1 },
    roles: ['castor'],
  });
  const expected = [
    { code: 'unknown-attribute', path: 'attributes.wilpower', nearest: 'willpower' },
    { code: 'unknown-resource', path: 'resources.materails', nearest: 'materials' },
    { code: 'unknown-role', path: 'roles[0]', nearest: 'caster' },
  ];
  expect(given().dryRun(command)).toMatchObject({ accepted: true, warnings: expected });
  const story = given(command).sheet('bo', { attributes: { wilpower: 3 } });
  expect(warned(story)).toMatchObject(expected);
  expect(story.sentences('bo')).toEqual(['Bo enters the story.']);
});

it("warns once of a table's own name, and each time of a slip", () => {
  const story = given(add({ attributes: { wilpower: 1 }, resources: { gold: 1 } }));
  expect(warned(story)[1]?.message).toBe(
    'No pack in play has the resource "gold". It is kept, but no move uses it.',
  );
  story.when(add({ attributes: { wilpower: 1 }, resources: { gold: 1 } }));
  expect(warned(story)).toMatchObject([{ nearest: 'willpower' }]);
  expect(warned(story.when(add({ attributes: { wilpower: 0 } })))).toEqual([]);
});

it('reads effects too', () => {
  const effects = [{ type: 'gain', to: 'bo', resource: 'studypoints' }];
  expect(warned(given(add({}), { type: 'gm.apply', reason: 'Rest', effects }))).toMatchObject([
    { path: 'effects[0].resource', nearest: 'studyPoints' },
  ]);
});

it.each([{ hidden: true }, { veiled: true }])('tells a player nothing of a sheet with %o', (secret) => {
  const guess = {
    type: 'character.propose',
    as: 'cy',
    name: 'Cy',
    attributes: { necromancy: 1, necromansy: 1 },
  };
  expect(given(add({ ...secret, attributes: { necromancy: 2 } })).dryRun(guess)).toEqual(
    given().dryRun(guess),
  );
});

it('tells the GM of a slip in the sheet that they approve', () => {
  const story = given({ type: 'character.propose', as: 'cy', name: 'Cy', attributes: { wilpower: 1 } }).when({
    type: 'character.approve',
    character: 'cy',
  });
  expect(warned(story)).toContainEqual(expect.objectContaining({ nearest: 'willpower' }));
});

it("warns the GM when a veiled character's id or group has a word of its true name", () => {
  const lich = { name: 'Vorgath the Lich', veiled: true, alias: 'A robed figure' };
  expect(warned(given(add({ ...lich, id: 'lich-king', group: 'the-court' })))).toMatchObject([
    { code: 'telltale-id', path: 'id' },
  ]);
  const story = given(add(lich));
  expect(warned(story)).toEqual([]);
  story.when({ type: 'character.change', character: 'a-robed-figure', group: 'vorgath-guard' });
  expect(warned(story)).toMatchObject([{ code: 'telltale-id', path: 'group' }]);
  expect(story.shownTo('cy')).not.toContain('true name.');
});

it('has nothing to say of the names that the rules use', () => {
  const resources = { materials: 1, studyPoints: 1, alchemicalCaches: 1, anchorCaches: 1 };
  expect(warned(given(add({ resources, roles: ['student'], attributes: { memory: 1 } })))).toEqual([]);
});
