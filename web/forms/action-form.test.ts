import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readScenario } from '../../src/scenario/read-scenario.js';
import { ada } from '../../test/support/academy.js';
import { campaign, given } from '../../test/support/given.js';
import { formOf } from './action-form';
import { VARIANT } from './shape';
import { validator } from './validator';

/** What someone would have to put into the controls to say this value. */
function entered(shape, value) {
  if (value === undefined || !shape) return value;
  switch (shape.control) {
    case 'group':
      return Object.fromEntries(
        Object.entries(value).map(([key, part]) => [key, entered(shape.properties[key], part)]),
      );
    case 'rows':
      return Object.fromEntries(
        value.map((row) => [row.character ?? row.intent, { outcome: 'done', ...row }]),
      );
    case 'variant': {
      const fitting = shape.variants.find(({ required }) => required.every((key) => key in value));
      return { ...value, [VARIANT]: fitting.title };
    }
    case 'options':
      return value.map((option) => (typeof option === 'string' ? { id: option } : option));
    case 'effects':
      return value.map((effect) => ({ ...effect, ...(effect.to && { to: [effect.to].flat() }) }));
    case 'amounts':
      return typeof value === 'string' ? { B: 6 } : value;
    default:
      return value;
  }
}

const scenarios = readdirSync('examples').filter(
  (file) => file.endsWith('.yaml') && file !== 'lamplighters.yaml',
);

it.each(scenarios)('makes an accepted command from the form of each action met in %s', async (file) => {
  const scenario = await readScenario(`examples/${file}`);
  const story = campaign(scenario.campaign);
  const tried = new Set();
  for (const step of scenario.steps.filter(({ refused }) => !refused)) {
    story.when({ ...step.do, as: step.as });
    const kindOf = ({ type, move, several }) => `${type} ${move} ${several}`;
    if (story.actions().every((action) => tried.has(kindOf(action)))) continue;
    for (const action of story.actions(undefined, { detail: true })) {
      if (tried.has(kindOf(action))) continue;
      tried.add(kindOf(action));
      const form = formOf(action, story.state);
      const named = action.type === 'mana.setPlace' && { name: 'The marsh' };
      const values = { ...form.start, ...entered(form.shape, action.example), ...named };
      expect(validator.validateFormData(values, form.shape).errors, action.title).toEqual([]);
      const trial = Object.assign(campaign(scenario.campaign), {
        position: story.position,
        earlier: [...story.earlier],
      });
      trial.when(form.commandOf(values));
    }
  }
  expect(tried.size).toBeGreaterThan(10);
});

const formFor = (story, type) =>
  formOf(
    story.actions(undefined, { detail: true }).find((action) => action.type === type),
    story.state,
  );

it("starts with none of an example's prose", () => {
  for (const type of ['character.add', 'gm.apply', 'note.add'])
    expect(formFor(given(ada()), type).start).toEqual({});
});

it('sends only what was changed on a sheet, and empties what was cleared', () => {
  const form = formFor(given(ada({ maxWounds: 3, conditions: [{ name: 'Soaked' }] })), 'character.change');
  expect(form.commandOf(form.start)).toEqual({ type: 'character.change', character: 'ada' });
  expect(form.commandOf({ ...form.start, side: 'City Watch', maxWounds: undefined, conditions: [] })).toEqual(
    {
      type: 'character.change',
      character: 'ada',
      side: 'city-watch',
      maxWounds: null,
      conditions: [],
    },
  );
});

it('names the part of an effect that is missing', () => {
  const { shape } = formFor(given(ada()), 'gm.apply');
  const { errors } = validator.validateFormData(
    { reason: ' ', effects: [{ type: 'gain', amount: 1.5 }] },
    shape,
  );
  expect(errors.map(({ property, message }) => `${property} ${message}`)).toEqual([
    '.effects.0.to Pick at least 1.',
    '.effects.0.resource This is needed.',
    '.effects.0.amount Give a whole number.',
    '.reason This is needed.',
  ]);
});

it("keeps what no control shows of a spell's effects, when the rest of the sheet is changed", () => {
  const effects = [{ type: 'wound', to: '$target', amount: 2, when: '$target' }];
  const story = given(
    ada({ essence: { spells: [{ name: 'Bolt', type: 'incantation', cost: 1, effects }] } }),
  );
  const form = formFor(story, 'character.change');
  story.when(form.commandOf({ ...form.start, essence: { ...form.start.essence, spellcaster: 4 } }));
  story.sheet('ada', { essence: { spellcaster: 4, spells: [{ id: 'bolt', effects }] } });
});
