import { diceRolled } from '../../core/dice.js';
import type { GameEvent } from '../../core/event.js';
import { sortedValues } from '../../core/records.js';
import { dataOf } from '../story/telling.js';

/** Standard deviations within which 19 in 20 averages fall. */
const USUAL = 1.96;
/** With fewer dice than this, an average is too far from a bell curve to be judged by one. */
const ENOUGH = 5;
/** Any other die stands for something else, as a d3 does for a Fudge die, or is rolled for a joke. */
const USUAL_DICE = new Set([4, 6, 8, 10, 12, 20, 100]);

interface Hand {
  roller: string;
  sides: number;
  faces: number[];
}

/** Who rolled what in a session. */
export class Luck {
  private readonly hands = new Map<string, Hand>();

  /** Dice are those of the next character whom the command names, or else of whoever sent it. */
  count(events: readonly GameEvent[], sender: string): void {
    for (const [index, event] of events.entries()) {
      const { dice, picks } = dataOf(diceRolled, event) ?? {};
      // Which card a die picked says nothing of luck.
      if (!dice || picks) continue;
      const character = events.slice(index).find(({ characters }) => characters)?.characters?.[0];
      for (const { sides, value } of dice.filter((die) => USUAL_DICE.has(die.sides))) {
        const key = `${character?.id ?? event.seat} d${sides}`;
        const hand = this.hands.get(key) ?? { roller: character?.name ?? sender, sides, faces: [] };
        hand.faces.push(value);
        this.hands.set(key, hand);
      }
    }
  }

  lines(): string[] {
    return sortedValues(Object.fromEntries(this.hands)).map(lineOf);
  }
}

function lineOf({ roller, sides, faces }: Hand): string {
  const average = faces.reduce((sum, face) => sum + face, 0) / faces.length;
  const expected = (sides + 1) / 2;
  const hand = `${roller}, ${faces.length}d${sides}`;
  if (faces.length < ENOUGH) return `${hand}: rolled ${faces.join(', ')}, where ${expected} is average.`;

  const spread = USUAL * Math.sqrt((sides ** 2 - 1) / 12 / faces.length);
  const range = `${(expected - spread).toFixed(1)} to ${(expected + spread).toFixed(1)}`;
  const verdict = Math.abs(average - expected) <= spread ? 'within' : average > expected ? 'above' : 'below';
  return `${hand}: average ${average.toFixed(1)}, ${verdict} the usual ${range}.`;
}
