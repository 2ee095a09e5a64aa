import { describe, expect, it } from 'vitest';
import { ada, as } from '../../../test/support/academy.js';
import { campaign, given } from '../../../test/support/given.js';

const rolls = (formula: string, dice?: number[], fields = {}) => ({
  type: 'dice.roll',
  formula,
  dice,
  ...fields,
});
const table = () => given(ada({ attributes: { physical: 2, willpower: -1 } })).seat('ada');

describe('plain dice', () => {
  it.each<[string, number[], string]>([
    ['2D6 + 1', [3, 4], '[3, 4] + 1 = 8'],
    ['d20 − 2', [15], '[15] - 2 = 13'],
    ['4d6kh3', [1, 6, 4, 3], '[6, 4, 3; dropped 1] = 13'],
    ['4d6 drop lowest', [2, 2, 5, 6], '[2, 5, 6; dropped 2] = 13'],
    ['4d6dl1', [2, 2, 5, 6], '[2, 5, 6; dropped 2] = 13'],
    ['4d6d1', [2, 2, 5, 6], '[2, 5, 6; dropped 2] = 13'],
    ['2d20kl', [17, 3], '[3; dropped 17] = 3'],
    ['2d20k1', [17, 3], '[17; dropped 3] = 17'],
    ['3d6 keep best 2', [1, 2, 3], '[2, 3; dropped 1] = 5'],
    ['1d8+1d4-1', [8, 1], '[8] + [1] - 1 = 8'],
    ['d20-d4', [2, 4], '[2] - [4] = -2'],
    ['(d6 + d8 + d10) keep best 2', [6, 2, 7], '[6, 7; dropped 2] = 13'],
    ['4d10 count >= 8', [8, 2, 10, 7], '2 of [8, 2, 10, 7] = 2'],
    ['d66', [3, 5], '35'],
    ['d%', [100], '100'],
    ['4dF+2', [-1, 0, 1, 1], '[-1, 0, +1, +1] + 2 = 3'],
    ['3d6x10', [1, 2, 3], '[1, 2, 3] * 10 = 60'],
    ['(d6 - 4) / 2', [1], '([1] - 4) / 2 = -2'],
    ['２ｄ６＋１', [1, 1], '[1, 1] + 1 = 3'],
    ['2 d 6', [1, 1], '[1, 1] = 2'],
    ['2d6+Physical-1', [1, 1], '[1, 1] + 2 - 1 = 3'],
    ['2d6 + @willpower', [1, 1], '[1, 1] - 1 = 1'],
    ['d6 + memory', [1], '[1] + 0 = 1'],
    ['(physical)d6', [5, 6], '[5, 6] = 11'],
  ])('read %s', (formula, dice, result) => {
    const story = table().when(as('ada', rolls(formula, dice)));
    expect(story.sentences('ada').at(-1)).toBe(`Ada rolls ${formula}: ${result}.`);
  });

  it.each<[string, RegExp]>([
    ['999999d999999', /at most 100 dice/],
    ['60d6 + 60d6', /at most 100 dice/],
    ['d9999999', /at most 1000000/],
    ['d6*999999*999999*999999', /too large/],
    ['(d6)d6', /cannot be rolled for/],
    ['2d6 +', /must come at the end/],
    ['2d6 3', /"3" does not belong/],
    ['(2d6', /never closed/],
    ['d6!', /explode/],
    ['d6 * 1.5', /whole/],
    ['5d10>=8', /comparison/],
    ['/roll', /must come at the end/],
    ['7', /no dice/],
    ['0d6', /no dice/],
    ['d0', /no dice/],
    ['2d6 + wilpower', /Did you mean "willpower"/],
    ['2d6 + $sheet.armor', /with no \$/],
  ])('refuse %s', (formula, why) => {
    table().refuses(as('ada', rolls(formula)), 'invalid', why);
  });

  it.each(['/roll 2d6+1 # The climb', '!r2d6+1#The climb', 'Roll 2d6+1 # The climb'])(
    'read %s, as it is typed for a dice bot',
    (typed) => {
      const story = table().when(as('ada', rolls(typed, [3, 4])));
      expect(story.sentences('ada').at(-1)).toBe('Ada rolls 2d6+1 (The climb): [3, 4] + 1 = 8.');
    },
  );

  it('check the faces that are typed, and take them only at a table with real dice', () => {
    table().refuses(rolls('2d6', [7, 1]), 'invalid', /a d6 shows 1 to 6/);
    table().refuses(rolls('d66', [35]), 'invalid', /2 dice: d6, d6/);
    table().refuses(rolls('dF', [2]), 'invalid', /-1, 0 or 1/);
    campaign({ dice: 'server' }).refuses(rolls('d6', [1]), 'against-rules', /server rolls/);
  });

  it("tell the GM's roll with its reason, and need a character for an attribute", () => {
    const story = table().when(rolls('d8', [5], { reason: 'Weather' }));
    expect(story.sentences('ada').at(-1)).toBe('GM rolls d8 (Weather): 5.');
    story.refuses(rolls('d8 + physical'), 'invalid', /say whose physical/);
  });

  it("keep a secret roll, and a veiled foe's, from the table, on the secret seed", () => {
    const story = table().when({ type: 'character.add', name: 'Lich', veiled: true });
    for (const fields of [{ secret: true }, { character: 'stranger' }]) {
      story.when(rolls('d20', undefined, fields));
      expect(story.sentences('ada')).toEqual([]);
      expect(story.events.find(({ type }) => type === 'dice.rolled')!.data).toMatchObject({ seed: 'secret' });
    }
    story.refuses(as('ada', rolls('d20', [1], { character: 'stranger' })), 'forbidden', /does not play/);
  });

  it('cannot be taken back by the player who rolled them', () => {
    const story = table().when(as('ada', rolls('d20', [1])));
    story.refuses(as('ada', { type: 'history.rewind' }), 'against-rules', /dice|roll/i);
  });
});
