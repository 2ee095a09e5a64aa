import { flowsOf } from '../../../machines/core/flow.js';
import type { State } from '../../../machines/core/state.js';
import { sidesIn } from '../../../machines/games/moves/rules/handful.js';
import { obstacleToRoll, type Terms, termsOf } from '../../../machines/games/moves/rules/roll.js';
import { apply, spell } from '../../support/academy.js';
import { hero } from '../../support/fight.js';
import type { Command } from '../../support/given.js';
import { rules } from '../../support/rules.js';
import type { Stage } from '../stage.js';

const resources = { materials: 6, studyPoints: 9, alchemicalCaches: 6, anchorCaches: 6, oil: 3, insight: 3 };
const { tags, ...ward } = spell({ intent: 'Shield', school: 'abjuration', glyphs: ['kreis'] });

const sheets = [
  hero('ada', {
    attributes: { mental: 1, calculation: 1, finesse: 1, willpower: 1, memory: 1 },
    glyphs: ['faden', 'kreis'],
    glyphClocks: [{ glyph: 'riss', segments: 1 }],
    grimoire: [{ ...ward, requirements: ['Chalk', 'Silence'], benefit: 'reduce-cost' }],
    recipes: ['Tonic'],
    resources,
  }),
  hero('bo', { attributes: { mental: 1, willpower: 1 } }),
];

const moveIn = (state: State) => flowsOf(state, 'move').find(({ id }) => id === 'm');

/** One throw for each sum that the dice can show. */
function throwsOf(sides: readonly number[]): number[][] {
  const throws = [sides.map(() => 1)];
  for (const [index, size] of sides.entries()) {
    for (let face = 2; face <= size; face++) throws.push(throws.at(-1)!.with(index, face));
  }
  return throws;
}

function variants(move: string, example: Command, state: State): Command[] {
  if (example.type === 'move.declare') {
    return example.move === move && example.character === 'ada' ? [{ ...example, flow: 'm' }] : [];
  }
  if (example.flow !== 'm') return [];
  if (example.type !== 'move.roll') return [example];
  const { handful } = termsOf({ rules, state }, moveIn(state)!) as Terms;
  return throwsOf(sidesIn(handful)).map((dice) => ({ ...example, dice }));
}

const everyResource = (type: string): Command =>
  apply(...Object.entries(resources).map(([resource, amount]) => ({ type, resource, amount, to: 'ada' })));

/** Ada makes the move, and Bo is there to help or be aimed at. */
export function moveStages(move: string, packs: object[]): Stage[] {
  const stage = (settings: object, more: Partial<Stage> = {}): Stage => ({
    campaign: { name: move, dice: 'table', packs, builtInPacks: packs.length === 0, settings },
    sheets,
    played: ['ada', 'bo'],
    prelude: [{ type: 'downtime.start' }],
    plays: (state) => (moveIn(state) ? /^move\.(?!declare)/ : /^move\.declare$/),
    variants: (example, state) => variants(move, example, state),
    situation(state) {
      const flow = moveIn(state);
      return flow && [flow.at, flow.helpers.length > 0];
    },
    ...more,
  });

  const checked = { gmChecksEveryMove: true };
  return [
    stage(checked),
    stage({}),
    // What the move needs can go, and come back, between its declaration and its roll.
    stage(checked, {
      asides: (state) => (moveIn(state) ? ['lose', 'gain'].map(everyResource) : []),
      situation(state) {
        const flow = moveIn(state);
        return flow && [flow.at, !obstacleToRoll({ rules, state }, flow)];
      },
    }),
    // A move can be made again, on what an earlier one left on the sheet.
    stage(
      {},
      {
        situation(state) {
          const flow = moveIn(state);
          if (flow) return [flow.at, !!flow.recalled, flow.roll?.flags];
          const { patterns, projects } = state.characters.ada!;
          return [[...new Set(patterns.map(({ status }) => status))].sort(), projects.length > 0];
        },
      },
    ),
  ];
}
