import { describe, expect, it } from 'vitest';
import { ada, bo, cast, checked, declare, enemy, PIN, roll } from '../../test/support/academy.js';
import { advance, intends, skirmish, toResolve } from '../../test/support/fight.js';
import { given, seatOf, type Story } from '../../test/support/given.js';
import { rules } from '../../test/support/rules.js';
import { throughARound } from '../../test/support/usual-table.js';
import { invalid, Refusal } from '../core/refusal.js';
import { actionFor, commandOfAction } from './actions.js';
import { convert, definitionsFor } from './json-schema.js';

/** The action with this title, as its seat gets it with needs. */
function button(story: Story, title: RegExp, as?: string) {
  const { id } = story.actions(as).find((action) => title.test(action.title))!;
  const action = actionFor(rules, story.position, seatOf(as), id, 'needs');
  if (action instanceof Refusal) throw new Error(action.detail);
  const command = (values = {}) => commandOfAction(rules, story.position, seatOf(as), id, values);
  return {
    needs: Object.fromEntries(action.needs!.map((need) => [need.path, need])),
    command,
    press: (values = {}) => story.when({ type: action.type, ...command(values), as }),
  };
}

const refused = (detail: RegExp) => invalid(expect.stringMatching(detail));

describe('titles', () => {
  function untitled(rule, path = ''): string[] {
    if (typeof rule !== 'object' || rule === null) return [];
    const bare = Object.entries<{ title?: string }>(rule.properties ?? {}).filter(
      ([, { title }]) => !/^\p{Lu}/u.test(title ?? ''),
    );
    return [
      ...bare.map(([key]) => `${path}.${key}`),
      ...Object.entries(rule).flatMap(([key, inner]) => untitled(inner, `${path}.${key}`)),
    ];
  }

  it('are on every field of every command and effect', () => {
    const schemas = [...rules.commands.values()].map(({ schema }) => convert(schema));
    const all = schemas.map((schema) => ({ ...schema, ...definitionsFor(schema, () => ({})) }));
    expect(all.flatMap((schema) => untitled(schema, schema.title))).toEqual([]);
    expect(untitled({ anyOf: [{ properties: { a: {} } }] })).toEqual(['.anyOf.0.a']);
  });

  it('stay on fields that an action narrows or fixes', () => {
    const actions = given(ada(), checked(), roll(3, 3), skirmish()).actions(undefined, { detail: true });
    expect(actions.flatMap(({ schema, title }) => untitled(schema, title))).toEqual([]);
    const { schema } = actions.find(({ title }) => title === 'mira: declare an intent')!;
    expect(schema!.properties).toMatchObject({
      text: { title: 'Intent' },
      character: { title: 'Character' },
    });
  });
});

it("keeps a GM's waiting list under 15 kB, at each step of a fight", () => {
  const sizes = [];
  for (const story of throughARound())
    sizes.push(
      Buffer.byteLength(JSON.stringify(story.actions(undefined, { waiting: true, detail: 'needs' }))),
    );
  expect(sizes.length).toBeGreaterThan(30);
  expect(Math.max(...sizes)).toBeLessThan(15_000);
}, 60_000);

describe('a new spell', () => {
  const shape = () => button(given(ada()), /Shape the Matrix$/, 'ada');

  it('asks for what its pack does, first what it must, and has no placeholder for a value', () => {
    const needs = Object.values(shape().needs);
    expect(needs.filter(({ value }) => value !== undefined)).toMatchObject([
      { path: 'attribute', kind: 'choice' },
    ]);
    expect(needs.slice(1, 5)).toMatchObject([
      { path: 'declaration.intent', title: 'Intent', kind: 'text' },
      {
        path: 'declaration.school',
        kind: 'choice',
        choices: expect.arrayContaining([{ id: 'soul-magic', title: 'Soul magic' }]),
      },
      { path: 'declaration.glyphs', kind: 'texts', min: 1 },
      { path: 'declaration.scale.effect', title: 'Scale: Effect' },
    ]);
    expect(shape().command({ 'declaration.intent': ' ' })).toEqual(
      refused(
        /needs Intent \(declaration.intent\), School .* and Scale: Duration \(declaration.scale.duration\)\.$/,
      ),
    );
  });

  it('reads what a chat form gives by the kind of each need', () => {
    const scale = { effect: 'minor', range: 'near', area: 'single', duration: '3' };
    const values = {
      ...Object.fromEntries(Object.entries(scale).map(([key, value]) => [`declaration.scale.${key}`, value])),
      attribute: ['Willpower'],
      target: '',
      'declaration.intent': 'Pin it, and hold',
      'declaration.school': 'SOUL MAGIC',
      'declaration.glyphs': 'Faden, stoss,',
      'declaration.actingOnAnswers': 'no',
    };
    expect(shape().command(values)).toEqual({
      ...{ type: 'move.declare', character: 'ada', move: 'shape-the-matrix', attribute: 'willpower' },
      declaration: {
        intent: 'Pin it, and hold',
        school: 'soul-magic',
        glyphs: ['faden', 'stoss'],
        scale,
        actingOnAnswers: false,
      },
    });
    expect(shape().command({ ...values, 'declaration.actingOnAnswers': 'maybe' })).toEqual(
      refused(/neither yes nor no/),
    );
  });

  it.for(['character', 'move', 'type', 'revision', 'move.id'])('lets nobody override its %s', (path) => {
    expect(shape().command({ [path]: 'bo' })).toEqual(refused(/is settled by this action/));
  });

  it('refuses a path that it does not have', () => {
    expect(shape().command({ atribute: 'finesse' })).toEqual(refused(/Did you mean "attribute"/));
  });
});

it('casts a known spell with one press, and no other spell by that button', () => {
  const story = given(ada(), cast());
  const pin = button(story, /^Cast Pin the gate shut$/, 'ada');
  expect(Object.values(pin.needs).filter(({ optional, value }) => !optional && value === undefined)).toEqual(
    [],
  );
  for (const path of ['declaration', 'declaration.pattern'])
    expect(pin.command({ [path]: 'another' })).toEqual(refused(/is settled/));
  pin.press().logs('move.declared', { declaration: { pattern: PIN, glyphs: ['faden'] } });
});

it('continues a begun project with one press', () => {
  const projects = [{ name: 'Tower shield', craft: 'mundane', complexity: 3, progress: 2 }];
  const story = given(ada({ projects, resources: { materials: 1 } }));
  button(story, /^Continue Tower shield, 2 of 3$/, 'ada')
    .press()
    .logs('move.declared', { move: 'craft-an-item', recalled: { id: 'tower-shield' } });
});

it('shows a sheet as it is, and sends only what was given', () => {
  const change = button(given(ada({ wounds: 1, resources: { materials: 2 } })), /^Change Ada/);
  expect(change.needs).toMatchObject({
    name: { value: 'Ada', optional: true },
    wounds: { value: 1, kind: 'number' },
    'attributes.finesse': { value: 2 },
    'resources.materials': { value: 2 },
  });
  expect(change.command({ name: '', wounds: '0', 'attributes.mental': '-1', armor: 2 })).toEqual({
    ...{ type: 'character.change', character: 'ada' },
    ...{ wounds: 0, attributes: { mental: -1 }, armor: 2 },
  });
  expect(change.command({ wounds: 'two' })).toEqual(refused(/^wounds: "two" is not a number/));
  expect(change.command({ name: '' })).toEqual(refused(/would change nothing/));
});

describe('effects', () => {
  it('deal harm, heal and mark, each with the fields that go with it', () => {
    const story = given(ada(), bo());
    const apply = (type, rest) =>
      button(story, /^Apply effects/).press({
        'effects.0.type': type,
        'effects.0.to': 'Ada, Bo',
        reason: 'A fall',
        ...rest,
      });
    apply('Damage', { 'effects.0.amount': '3', 'effects.0.name': 'Unused' }).sheet('bo', { wounds: 3 });
    apply('heal', { 'effects.0.amount': '1' }).sheet('ada', { wounds: 2 });
    apply('mark', { 'effects.0.name': 'Dazed' }).sheet('ada', { conditions: [{ name: 'Dazed' }] });
    expect(() => apply('mark', {})).toThrow(/Refused/);
  });

  it('are not guessed for a hit, which may also do nothing', () => {
    const story = given(ada(), enemy('guard'), declare('force-your-way', { target: 'guard' }), roll(6, 6));
    const rule = button(story, /^What does it do/);
    expect(rule.command()).toEqual(refused(/needs What it does/));
    expect(rule.command({ 'effects.0.type': 'nothing' })).toMatchObject({ effects: [] });
    rule.press({ 'effects.0.type': 'wound', 'effects.0.amount': 2 }).sheet('guard', { wounds: 2 });
  });

  it("leave an intent's own alone, unless one is picked", () => {
    const resolve = button(given(skirmish(), intends('guard', 'swing', 1), toResolve()), /^Resolve/);
    expect(resolve.command()).toEqual({
      type: 'combat.resolve',
      flow: 'f',
      intent: 'swing',
      outcome: 'done',
    });
    expect(resolve.command({ 'effects.0.amount': '2' })).toEqual(refused(/\(effects\.0\.type\)\.$/));
  });
});

it("asks for an option's own fields only with that option", () => {
  const offer = button(given(ada(), checked(), roll(3, 3)), /Make the offer/);
  const glyph = 'options.geometric-blindness.glyph';
  expect(offer.needs).toMatchObject({
    options: { kind: 'choices', min: 2, max: 2 },
    [glyph]: { optional: true, when: { path: 'options', is: ['geometric-blindness'] } },
  });
  const options = 'Channel Strain, geometric-blindness';
  expect(offer.command({ options })).toEqual(refused(/needs Geometric Blindness: Glyph/));
  expect(
    offer.command({ options, [glyph]: 'faden', 'options.bleeding-signature.hazard': 'Unused' }),
  ).toMatchObject({
    options: ['channel-strain', { id: 'geometric-blindness', glyph: 'faden' }],
  });
});

it('lays a list flat, and says whose each row is', () => {
  const plan = (character, intent) => intends(character, intent, 1, { complexity: undefined });
  const assess = button(
    given(skirmish(), plan('mira', 'run'), plan('sol', 'hide'), advance()),
    /whole Council/,
  );
  expect(Object.values(assess.needs)).toMatchObject([
    { path: 'intents.0.complexity', title: 'mira: The run: Complexity', value: 1 },
    { path: 'intents.1.complexity', title: 'sol: The hide: Complexity', value: 1 },
  ]);
  expect(assess.command({ 'intents.1.complexity': '4' })).toMatchObject({
    intents: [
      { intent: 'run', complexity: 1 },
      { intent: 'hide', complexity: 4 },
    ],
  });
  expect(assess.command({ 'intents.0.intent': 'hide' })).toEqual(refused(/is settled/));
});

it('keeps a suggestion for an empty text, and drops it for null', () => {
  const attack = button(given(skirmish()), /guard: Attack/);
  expect(attack.command({ targets: '' })).toMatchObject({ targets: ['mira'] });
  expect(attack.command({ targets: null })).not.toHaveProperty('targets');
});

it('requires an optional field while the rules do', () => {
  const react = (scope) => ({
    type: 'combat.react',
    flow: 'f',
    character: 'mira',
    trigger: 'A blow',
    text: 'Duck',
    scope,
    as: 'mira',
  });
  const consequences = (scope) =>
    button(given(skirmish(), intends('guard', 'swing', 1), toResolve(), react(scope)), /^Allow/).needs
      .consequences;
  expect(consequences('single').optional).toBe(true);
  expect(consequences('area')).toEqual({ path: 'consequences', title: 'Consequences', kind: 'text' });
});

it('marks a field within a declaration as due, if only the rules want it', () => {
  const research = given(
    { type: 'character.add', id: 'ada', name: 'Ada', resources: { studyPoints: 9 } },
    { type: 'downtime.start' },
  )
    .actions('ada', { detail: 'needs' })
    .find(({ move }) => move === 'research-matrix');
  const isOptional = (path) => research!.needs!.find((need) => need.path === path)!.optional;
  expect([isOptional('declaration.context'), isOptional('declaration.name')]).toEqual([undefined, true]);
});

describe('values that could be taken wrongly', () => {
  const guard = (id: string) => ({ type: 'character.add', id, name: 'Guard' });

  it('refuses a title that two choices share', () => {
    const { command } = button(given(guard('guard'), guard('warden')), /^Start a fight/);
    expect(command({ combatants: 'Guard' })).toEqual(refused(/could be "guard" or "warden"/));
    expect(command({ combatants: 'warden' })).toMatchObject({ combatants: ['warden'] });
  });

  it('clears a field of a sheet with null', () => {
    button(given(ada({ maxWounds: 5, description: 'Tall' })), /^Change Ada's sheet/)
      .press({ maxWounds: null, description: null })
      .expect({ 'characters.ada.maxWounds': undefined, 'characters.ada.description': '' });
  });
});
