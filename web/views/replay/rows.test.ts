import { expect, it } from 'vitest';
import { rowsOf } from './rows';

/** Each step takes ten seqs. */
const rowsFrom = (...steps) =>
  rowsOf(
    steps.map((step, index) => ({
      ...{ type: 'note.add', session: 1, scene: 1, changes: [] },
      ...{ firstSeq: 10 * index + 1, lastSeq: 10 * index + 10, ...step },
    })),
  );

it('names a scene by its end, unless that was rewound', () => {
  const rows = rowsFrom(
    {},
    { sceneTitle: 'The gate' },
    { scene: 2, sceneTitle: 'A slip', rewound: true },
    { scene: 3, type: 'session.end' },
    { scene: 3, session: 2 },
  );
  expect(rows.map(({ opensScene, scene }) => opensScene && scene)).toEqual([
    'Scene 1: The gate',
    false,
    'Scene 2',
    false,
    'Scene 3',
  ]);
});

it('keeps a move that is made in a fight on one thread, and ends the round with the fight', () => {
  const part = 'Round 1';
  const fight = { flow: 'fight', flowSeq: 2, part };
  const rows = rowsFrom(
    { ...fight, type: 'combat.start', heading: 'Round 1' },
    { ...fight, type: 'move.declare' },
    { type: 'move.roll', flowSeq: 14, part },
    { type: 'move.declare', flowSeq: 32, part },
    { type: 'move.choose', flowSeq: 14, part },
    { ...fight, type: 'combat.end' },
    {},
  );
  expect(rows.map(({ move }) => move).slice(1, 5)).toEqual(['opens', 'continues', 'opens', 'opens']);
  expect(rows.filter(({ opensPart }) => opensPart).map(({ part }) => part)).toEqual([
    'Round 1',
    'Afterwards',
  ]);
  expect(rows[5].part).toBe('Round 1');
});

it('opens a round wherever play enters it, though a filter or a rewind has passed over its start', () => {
  const rows = rowsFrom(...[1, 1, 3, 2, 2].map((round) => ({ part: `Round ${round}` })));
  expect(rows.map(({ opensPart, part }) => opensPart && part)).toEqual([
    'Round 1',
    false,
    'Round 3',
    'Round 2',
    false,
  ]);
});
