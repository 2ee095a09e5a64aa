import { expect, it } from 'vitest';
import { ada, declare, end } from '../../test/support/academy.js';
import { given } from '../../test/support/given.js';
import { rules } from '../../test/support/rules.js';
import { SEATS, throughARound } from '../../test/support/usual-table.js';

/** What a chat menu holds. */
const MOST = 25;

const groups = new Set(
  [...rules.commands.values(), ...rules.lists.values()].flatMap(({ group }) => group ?? []),
);

it('has at most 25 groups, in words that can be shown as they are', () => {
  expect(groups.size).toBeLessThanOrEqual(MOST);
  for (const group of groups) expect(group).toMatch(/^[A-Z][A-Za-z ]+$/);
});

it('gives each seat of a usual table at most 25 actions in a group and one primary, at every step of a fight', () => {
  const [steps, crowded] = [new Set(), new Set()];
  for (const story of throughARound()) {
    const step = story.state.flows.f?.step ?? 'no fight';
    steps.add(step);
    for (const seat of SEATS) {
      const counts = new Map<string, number>();
      const actions = story.actions(seat);
      expect(actions.slice(1).filter(({ primary }) => primary)).toEqual([]);
      if (actions.some(({ waiting }) => waiting))
        expect(actions[0]).toMatchObject({ primary: true, waiting: actions[0]?.type !== 'attack.rule' });
      for (const { group } of actions) counts.set(group, (counts.get(group) ?? 0) + 1);
      expect([...groups]).toEqual(expect.arrayContaining([...counts.keys()]));
      for (const [group, count] of counts)
        if (count > MOST) crowded.add(`${seat ?? 'gm'}, ${step}: ${count} in ${group}`);
    }
  }
  expect([...crowded]).toEqual([]);
  expect(steps.size).toBeGreaterThanOrEqual(4);
});

it('marks as primary the first thing that the table waits on, and nothing else', () => {
  const primary = (story) => story.actions('ada').flatMap((action) => (action.primary ? action.type : []));
  expect(primary(given(ada()))).toEqual([]);
  expect(primary(given(ada(), declare('force-your-way')))).toEqual(['move.roll']);
});

it.for(['scene', 'day', 'session'])('refuses the button that ended one %s for the next', (period) => {
  const story = given(ada());
  const { id } = story.actions().find(({ type }) => type === `${period}.end`)!;
  expect(story.when(ada({ id: 'twin' })).action(id).type).toBe(`${period}.end`);
  expect(() => story.when(end(period)).action(id)).toThrow(/moved on/);
});
