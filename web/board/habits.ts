import { fieldsOf, textOf } from '../ui/values';
import { tableOf } from './games';
import type { CommandHabits, Habits } from './parts/game';
import { entryOf } from './parts/shapes';
import { suggesting, suggestingAim } from './parts/suggesting';

/** The commands that belong to no game. */
const COMMON: CommandHabits = {
  'attack.rule': {
    deed: 'It does this',
    kind: 'What does it do?',
    suggested: suggesting('effects'),
    inView: [],
  },
  'campaign.configure': {
    deed: 'Save',
    present: (_, { name, dice, settings }) => ({ name, dice, settings }),
  },
  'character.add': { everyday: true, apart: true, kind: 'Add a character' },
  'character.approve': {
    present: ({ character = '' }, { proposals = {} }) => fieldsOf(entryOf(proposals, character)?.sheet),
  },
  'character.change': {
    deed: 'Save',
    kind: 'Change a sheet',
    mention: 'Change a sheet',
    merged: ['attributes', 'resources'],
    present: ({ example }, { characters }) => fieldsOf(characters[textOf(fieldsOf(example).character)]),
  },
  'character.propose': {
    apart: true,
    kind: 'Propose a character',
    // Only the example for a proposal that is being changed is one that the player wrote.
    suggested: (example) => ('id' in example ? example : {}),
  },
  'character.remove': { kind: 'Remove a character' },
  'character.rest': { everyday: true, deed: 'Rest' },
  'character.withdraw': { kind: 'Withdraw a proposal' },
  'clock.add': { everyday: true, deed: 'Start it', suggested: suggesting('segments') },
  'clock.remove': { kind: 'Remove a clock' },
  'clock.reveal': { kind: 'Reveal a clock' },
  'clock.tick': {
    deed: ({ example }) => (fieldsOf(example).by === -1 ? 'Turn it back' : 'Tick'),
    kind: 'Tick a clock',
    suggested: suggesting('by'),
  },
  'downtime.end': { everyday: true, mention: 'End downtime' },
  'downtime.start': { mention: 'Begin downtime' },
  'gm.apply': { everyday: true },
  'item.give': { kind: 'Hand over an item' },
  'item.use': { everyday: true, kind: 'Use an item', wait: 'use an item', suggested: suggestingAim },
  'pack.install': { kind: 'Play with a pack' },
  'scene.end': { everyday: true },
};

const HABITS: Record<string, Habits> = { ...COMMON, ...tableOf(({ commands }) => commands) };

export const habitsOf = (type: string): Habits => entryOf(HABITS, type) ?? {};
