import { describe, expect, it } from 'vitest';
import { combat, plans } from '../../test/support/fight.js';
import { campaign, given, seatOf } from '../../test/support/given.js';
import { rules } from '../../test/support/rules.js';
import { threadsOf } from '../analysis/recap/threads.js';
import { stateFor } from '../campaign/view.js';

const ada = { type: 'character.add', id: 'ada', name: 'Ada' };
const alarm = { type: 'clock.add', name: 'Alarm', segments: 4 };
const doom = { type: 'clock.add', name: 'Doom', segments: 6, secret: true };
const tick = (clock, by?) => ({ type: 'clock.tick', clock, ...(by !== undefined && { by }) });
const ticks = (clock) => [{ type: 'tick-clock', clock }];
const miss = (character) => [
  { type: 'move.declare', flow: 'shove', character, move: 'force-your-way' },
  { type: 'move.roll', flow: 'shove', dice: [1, 1] },
];

describe('a clock', () => {
  it('goes up and down, stops at its ends, and tells of being full', () => {
    const story = given(alarm, tick('alarm')).expect({ 'clocks.alarm': { filled: 1, segments: 4 } });
    expect(story.when(tick('alarm', 9)).sentences('ada')).toEqual(['The clock "Alarm" is full, at 4/4.']);
    story.logs('clock.ticked', { by: 3 }).refuses(tick('alarm'), 'against-rules', /full already/);
    story.when(tick('alarm', -9)).expect({ 'clocks.alarm.filled': 0 });
    story.refuses(tick('alarm', -1), 'against-rules', /empty already/);
    story.refuses(tick('alram'), 'not-found', /Did you mean "alarm"/);
    story.when({ type: 'clock.remove', clock: 'alarm' }).expect({ 'clocks.alarm': undefined });
  });

  it('is offered to the GM for just what can be done to it', () => {
    const story = given(ada, alarm, doom, tick('alarm', 4));
    const titles = (as?) =>
      story.actions(as).flatMap(({ group, title }) => (group === 'Clocks' ? title : []));
    expect(titles()).toEqual([
      'Start a clock',
      'Tick the clock "Doom"',
      'Turn back the clock "Alarm"',
      'Reveal the clock "Doom"',
      'Remove the clock "Alarm"',
      'Remove the clock "Doom"',
    ]);
    expect(titles('ada')).toEqual([]);
  });

  it('is an open thread until it is full', () => {
    const { state } = given(alarm, doom, tick('alarm', 4), tick('doom', 2));
    expect(threadsOf({ rules, state })).toEqual(['The secret clock "Doom" stands at 2/6.']);
  });

  it('is put back by a rewind', () => {
    given(alarm, tick('alarm'), tick('alarm', 2), { type: 'history.rewind' }).expect({
      'clocks.alarm.filled': 1,
    });
  });

  it('is ticked by a Hard Move, which is refused for a slip in its id', () => {
    const hardMove = (clock) => ({
      type: 'move.narrate',
      flow: 'shove',
      text: 'A dog barks',
      effects: ticks(clock),
    });
    const story = given(ada, alarm, miss('ada')).refuses(hardMove('alram'), 'not-found');
    expect(story.when(hardMove('alarm')).sentences('ada')).toContain(
      'The clock "Alarm" ticks on to 1/4 (Hard Move).',
    );
  });

  it('shows a tick, and not its secret cause', () => {
    const story = given(ada, { ...ada, id: 'spy', name: 'Spy', hidden: true }, alarm, miss('spy'));
    story.when({ type: 'move.narrate', flow: 'shove', text: 'A slate falls', effects: ticks('alarm') });
    expect(story.sentences('ada')).toEqual(['The clock "Alarm" ticks on to 1/4.']);
  });
});

describe('a secret clock', () => {
  it('leaves no trace until it is revealed, whatever ticks it', () => {
    const story = given(ada, doom, tick('doom'), miss('ada'));
    story.when({ type: 'move.narrate', flow: 'shove', text: 'Time passes', effects: ticks('doom') });
    expect(story.shownTo('ada')).not.toMatch(/doom/i);
    expect(stateFor(seatOf('ada'), story.state)).not.toHaveProperty('clocks');
    story.when({ type: 'clock.reveal', clock: 'doom' });
    expect(story.sentences('ada')).toEqual(['The clock "Doom" is revealed, and stands at 2/6.']);
    expect(stateFor(seatOf('ada'), story.state).clocks).toMatchObject({ doom: { filled: 2 } });
  });

  it('answers a player as a missing one does, even through a pack', () => {
    const move = {
      id: 'dawdle',
      name: 'Dawdle',
      cost: ticks('doom'),
      dice: 'none',
      outcome: { text: 'Time passes.' },
    };
    const pack = { id: 'slow', version: 1, name: 'Slow', moves: [move] };
    const dawdle = { type: 'move.declare', as: 'ada', character: 'ada', move: 'dawdle' };
    const [withIt, withoutIt] = [doom, { ...doom, name: 'Other' }].map((clock) =>
      campaign({ packs: [pack] }).when(ada, clock, dawdle),
    );
    withIt!.expect({ 'clocks.doom.filled': 1 });
    expect(withIt!.shownTo('ada')).toBe(withoutIt!.shownTo('ada'));
    const guess = { ...tick('doom'), as: 'ada' };
    expect(withIt!.refusalOf(guess)).toEqual(withoutIt!.refusalOf(guess));
  });

  it("puts no number on a public clock's id", () => {
    given(doom)
      .refuses({ ...doom, secret: false }, 'against-rules', /another name or id/)
      .when(alarm, alarm)
      .expect({ 'clocks.alarm-2.name': 'Alarm' });
  });

  it('cannot be named where the table reads: on a sheet, or in a cost', () => {
    const horn = (clock) => ({
      type: 'character.change',
      character: 'ada',
      inventory: [{ name: 'Horn', effects: ticks(clock) }],
    });
    given(ada, doom, combat('start', { combatants: ['ada'] }), plans('ada', 'run'), combat('advance'))
      .refuses(horn('doom'), 'against-rules', /secret/)
      .refuses(
        combat('assess', { intent: 'run', complexity: 1, cost: ticks('doom') }),
        'against-rules',
        /secret/,
      )
      .when(horn('not-yet-started'));
  });

  it('is ticked by a ruling on an item, which does not remember that', () => {
    const horn = { ...ada, inventory: [{ name: 'Horn' }] };
    const story = given(horn, doom, { type: 'item.use', character: 'ada', item: 'horn' });
    story.when({ type: 'attack.rule', attack: story.state.unruled![0]!.id, effects: ticks('doom') });
    expect(story.expect({ 'clocks.doom.filled': 1 }).shownTo('ada')).not.toMatch(/doom/i);
  });
});
