import { expect, it } from 'vitest';
import { choice, option, packWith, readingWith } from '../../../test/support/readings.js';
import { attemptsSchema, masteryOdds, projectOdds } from './attempts.js';

const builtIn = readingWith();
const attempts = (answer: unknown) => attemptsSchema.parse(answer).attempts;

it.each([
  // Four hits, at 5/6 each.
  [{ modifier: 2 }, '24/5'],
  [{ modifier: 2, segments: 3 }, '6/5'],
  [{ modifier: -6 }, null],
  // Two strong hits, at 1/6 each.
  [{ move: 'research-matrix', segments: 1 }, '12/1'],
  // 12/7 until the first hit. Five times in seven that is a Thesis, which needs two strong hits more.
  [{ move: 'research-matrix' }, '72/7'],
  // A Thesis comes, and no strong hit can follow.
  [{ move: 'research-matrix', modifier: -3 }, null],
])('masters a spell with %j in %s attempts', (asked, expected) => {
  expect(attempts(masteryOdds(builtIn, asked))).toBe(expected);
});

it.each(['craft-an-item', 'brew-alchemy', 'engrave-artifice'])('finishes a project by %s', (move) => {
  // A hit takes 12/7 attempts, and gives 2 Progress twice in seven: 1, 12/7 and 123/49 hits for 1, 2 and 3.
  const means = [1, 2, 3].map((complexity) => attempts(projectOdds(builtIn, { move, complexity })));
  expect(means).toEqual(['12/7', '144/49', '1476/343']);
  expect(attempts(projectOdds(builtIn, { move, complexity: 30, progress: 28 }))).toBe('144/49');
});

it("follows a designer's move, and picks the option that gets furthest", () => {
  const progress = (amount: number) => ({ type: 'progress', name: 'A boat', amount });
  const strong = { asks: [choice('pace', [option('slow', [progress(1)]), option('fast', [progress(3)])])] };
  const reading = readingWith(packWith({ strong }, { id: 'craft-an-item' }));
  expect(attempts(projectOdds(reading, { complexity: 6 }))).toBe('12/1');
});

it('refuses a move that makes no headway, and names those that do', () => {
  expect(masteryOdds(builtIn, { move: 'defend' })).toMatchObject({
    detail: expect.stringMatching(/Try shape-the-matrix or research-matrix/),
  });
});

it.each([{ complexity: 31 }, { complexity: 2, progress: 2 }])('refuses the project %j', (asked) => {
  expect(projectOdds(builtIn, asked)).toMatchObject({ code: 'invalid' });
});

it('refuses a move that would take too long', () => {
  const options = Array.from({ length: 40 }, (_, index) => option(`o${index}`));
  const asks = Array.from({ length: 10 }, (_, index) => choice(`a${index}`, options));
  const last = Array.from({ length: 40 }, () => ({ type: 'progress', name: 'A boat' }));
  const reading = readingWith(packWith({ strong: { asks, finally: last } }));
  expect(projectOdds(reading, { move: 'mine', complexity: 30 })).toMatchObject({
    detail: expect.stringMatching(/too many/),
  });
});
