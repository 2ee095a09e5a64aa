import { describe, expect, it } from 'vitest';
import { readScenario } from '../../src/tools/scenario/read-scenario.js';
import { ada, apply, enemy } from '../../test/support/academy.js';
import { combat, hero, plans, start } from '../../test/support/fight.js';
import { campaign, given } from '../../test/support/given.js';
import { formOf } from './action-form';
import { VARIANT } from './shape/shape';
import { validator } from './validator';
import { scenariosIn } from '../../test/support/example-scenarios.js';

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

it.each(scenariosIn('examples'))(
  'makes an accepted command from the form of each action met in %s',
  async (file) => {
    const scenario = await readScenario(file);
    const story = campaign(scenario.campaign);
    const tried = new Set();
    for (const step of scenario.steps.filter(({ refused }) => !refused)) {
      story.when({ ...step.do, as: step.as });
      const kindOf = ({ type, move, several }) => `${type} ${move} ${several}`;
      for (const listed of story.actions()) {
        if (tried.has(kindOf(listed))) continue;
        tried.add(kindOf(listed));
        const action = story.action(listed.id);
        const form = formOf(action, story.state);
        const named = action.type === 'mana.setPlace' && { name: 'The marsh' };
        const values = { ...form.start, ...entered(form.shape, action.example), ...named };
        expect(validator.validateFormData(values, form.shape).errors, action.title).toEqual([]);
        const trial = Object.assign(campaign(scenario.campaign), {
          position: story.position,
          earlier: [...story.earlier],
          log: [...story.log],
        });
        trial.when(form.commandOf(values));
      }
    }
    expect(tried.size).toBeGreaterThan(10);
  },
);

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

describe('in a fight', () => {
  const council = () =>
    given(
      hero('ada'),
      hero('bo'),
      enemy('ghoul', { count: 2, damage: 3, maxWounds: 1 }),
      start('ada', 'bo', 'ghoul'),
    );
  const formTitled = (story, title, as?) =>
    formOf(
      story.actions(as, { detail: true }).find((action) => action.title.includes(title)),
      story.state,
    );

  it('starts an attack with its targets and its damage, all in view', () => {
    const { start: values, shape, commandOf } = formTitled(council(), 'as a group: Attack');
    expect(commandOf(values)).toMatchObject({
      character: 'ghoul',
      text: 'Attack',
      targets: ['ada', 'bo'],
      effects: [{ type: 'damage', amount: 3 }],
    });
    expect(Object.keys(values).filter((field) => shape.properties[field].rare)).toEqual([]);
  });

  it('leaves the words of an intent, a reaction and a spell to the player', () => {
    const story = council();
    expect(formTitled(story, 'declare an intent', 'ada').start).toEqual({});
    expect(formTitled(story, 'declare Shape the Matrix', 'ada').start).toEqual({
      attribute: 'finesse',
      targets: ['ghoul-1'],
      commit: true,
    });
    story.when(plans('ada', 'jab'), combat('advance'), combat('assess', { intent: 'jab', complexity: 1 }));
    story.when(combat('commit', { intent: 'jab' }), combat('advance'));
    expect(formTitled(story, 'bo: react', 'bo').start).toEqual({});
  });

  it('fills in only the rows of those who plainly attack', () => {
    const story = given(hero('ada'), hero('bo'), start('ada', 'bo'));
    expect(formTitled(story, 'Declare for several').start).toEqual({ intents: { ada: {}, bo: {} } });
  });

  it('starts a revision from what was declared, less a target who has fallen, and keeps its move', () => {
    const story = council().when(
      plans('ada', 'jab', { text: 'Jab', move: 'strike-in-combat', targets: ['ghoul-1'] }),
      apply({ type: 'wound', to: 'ghoul-1' }),
    );
    const { start: values, commandOf } = formTitled(story, 'Revise', 'ada');
    expect(values).toMatchObject({ text: 'Jab', move: 'strike-in-combat', targets: [] });
    story.when({ ...commandOf({ ...values, text: 'Lunge', targets: ['ghoul-2'] }), as: 'ada' });
    expect(story.state.flows.f.intents.jab).toMatchObject({
      text: 'Lunge',
      planned: { move: 'strike-in-combat' },
      targets: ['ghoul-2'],
    });
  });
});

it('asks for recipes by name, and keeps what they do', () => {
  const tonic = { name: 'Tonic', effects: [{ type: 'heal', amount: 2 }] };
  const story = given(ada({ recipes: [tonic] }));
  const form = formFor(story, 'character.change');
  story.when(form.commandOf({ ...form.start, recipes: [...form.start.recipes, 'Salve'] }));
  story.sheet('ada', { recipes: ['Tonic', 'Salve'], recipeEffects: [tonic] });
});
