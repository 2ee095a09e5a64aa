import { describe, expect, it } from 'vitest';
import {
  ada,
  apply,
  cancel,
  choose,
  configure,
  declare,
  end,
  narrate,
  offer,
  pass,
  roll,
} from '../../../test/support/academy.js';
import { given } from '../../../test/support/given.js';

describe('Craft an Item', () => {
  const craft = (declaration: object = { name: 'Ladder' }) => declare('craft-an-item', { declaration });
  const begun = (complexity = 3) =>
    given(ada({ resources: { materials: 5 } }), craft(), pass({ complexity }));

  it('spends a Time Slot and materials for 2 Progress on 10+', () => {
    begun()
      .when(roll(5, 4))
      .sheet('ada', { timeSlots: 2, resources: { materials: 4 }, projects: [{ progress: 2 }] });
  });

  it('keeps its Complexity, needs no second check, and ends in the inventory', () => {
    begun()
      .when(roll(5, 4), craft({ name: ' ladder' }))
      .expect({ 'flows.m.step': 'roll' })
      .when(roll(3, 3), offer('fragile'), choose('fragile'))
      .sheet('ada', { projects: [], inventory: [{ name: 'Ladder', flaws: ['fragile'] }] });
  });

  it('gains 1 Progress and a complication on 7-9', () => {
    begun()
      .when(roll(3, 3), offer('extra-materials', 'unwanted-attention'), choose('extra-materials'))
      .sheet('ada', { resources: { materials: 3 }, projects: [{ progress: 1 }] });
  });

  it('keeps Progress and materials on a miss, unless the GM wastes them', () => {
    const missed = () => begun().when(roll(5, 4), craft({ project: 'ladder' }), roll(2, 2));
    missed()
      .when(narrate())
      .sheet('ada', { timeSlots: 1, resources: { materials: 4 }, projects: [{ progress: 2 }] });
    missed()
      .when(narrate({ effects: [{ type: 'lose', resource: 'materials' }] }))
      .sheet('ada', { resources: { materials: 3 } });
  });

  it('takes one attempt at a project at a time, and keeps its Progress if that is cancelled', () => {
    begun()
      .when(roll(3, 3))
      .refuses({ ...craft(), flow: 'n' }, 'not-now', /same thing/)
      .when(cancel())
      .sheet('ada', { projects: [{ progress: 1 }] });
  });

  it('refuses another Complexity for a project that is under way', () => {
    begun(5)
      .when(roll(6, 6), configure({ gmChecksEveryMove: true }), craft())
      .refuses(pass({ complexity: 1 }), 'against-rules', /Complexity 5/);
  });

  it('continues a project from paper that says more than the move asks', () => {
    const projects = [{ name: 'Ladder', effect: 'Reaches the roof', complexity: 2 }];
    given(ada({ resources: { materials: 1 }, projects }), craft({ project: 'ladder' }), roll(6, 6)).sheet(
      'ada',
      { inventory: [{ effect: 'Reaches the roof' }] },
    );
  });

  it('is refused without materials or time, until the day ends', () => {
    given(ada()).refuses(craft(), 'against-rules', /materials/);
    given(ada({ resources: { materials: 1 }, timeSlots: 0 }))
      .refuses(craft(), 'against-rules', /Time Slot/)
      .when(end('day'), craft())
      .sheet('ada', { timeSlots: 3 })
      .refuses(pass(), 'invalid', /ruling.complexity/);
  });

  it('is refused at the roll if the time has gone since', () => {
    const story = begun().when(apply({ type: 'spend-time', to: 'ada', amount: 3 }));
    story.refuses(roll(5, 4), 'against-rules', /Time Slot/);
    expect(story.waiting().map(({ type }) => type)).toContain('move.withdraw');
  });
});
