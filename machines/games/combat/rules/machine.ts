import { setup } from 'xstate';
import { AUTO, flowTypes, guard, onFlow, PASSING, staying, waitsOn } from '../core/machine.js';
import { compareTotals, isRolled, isTied, settleCollision } from './collision.js';
import { MACHINE } from './events/round.js';
import type { Track } from './flow.js';
import {
  carryForward,
  closeCouncil,
  type Focus,
  focusOf,
  openNextRound,
  openTrack,
  refuseTrack,
  refuseUnfinished,
} from './round.js';

const at = (state: string): string => `#${MACHINE}.${state}`;

const toTrack = (track: Track) =>
  ({
    guard: { type: 'trackIsNext', params: { track } },
    target: at(`resolve.track.${track}`),
    actions: { type: 'openTrack', params: { track } },
    description: `something is ${track}`,
  }) as const;

const toCarryForward = {
  guard: 'nothingIsOpen',
  target: at('carryForward'),
  description: 'nothing is left',
} as const;

/** The way out of a state of Resolve, once the table is busy with something else. */
const unless = (focus: Focus, description: string) =>
  ({ guard: { type: 'turnedFrom', params: { focus } }, target: at('resolve.turn'), description }) as const;

const turnTo = (focus: Focus, target: string, description: string) =>
  ({ guard: { type: 'turnedTo', params: { focus } }, target, description }) as const;

const resolving = waitsOn('gm', 'combat.resolve', 'combat.advance');
const planning = staying(
  'combat.declare',
  'combat.repeat',
  'combat.pass',
  'combat.revise',
  'combat.withdraw',
);

export const combatMachine = setup({
  types: flowTypes<'combat'>(),
  guards: {
    trackIsNext: guard<'combat', { track: Track }>(refuseTrack),
    nothingIsOpen: guard<'combat'>(refuseUnfinished),
    turnedTo: onFlow<'combat', boolean, { focus: Focus }>(
      (_table, fight, { focus }) => focusOf(fight) === focus,
    ),
    turnedFrom: onFlow<'combat', boolean, { focus: Focus }>(
      (_table, fight, { focus }) => focusOf(fight) !== focus,
    ),
    allHaveRolled: onFlow<'combat', boolean>((_table, fight) => isRolled(fight)),
    isDecided: onFlow<'combat', boolean>((_table, fight) => !isTied(fight)),
  },
  actions: {
    closeCouncil: onFlow<'combat', unknown>(closeCouncil),
    openTrack: onFlow<'combat', unknown, { track: Track }>(openTrack),
    compareTotals: onFlow<'combat', unknown>(compareTotals),
    settleCollision: onFlow<'combat', unknown>((table, fight) => settleCollision(table, fight)),
    carryForward: onFlow<'combat', unknown>(carryForward),
    openNextRound: onFlow<'combat', unknown>(openNextRound),
  },
}).createMachine({
  id: MACHINE,
  description: 'The fight',
  context: ({ input }) => input,
  initial: 'council',
  on: {
    ...staying('combat.add', 'combat.remove', 'combat.reveal', 'combat.sustain', 'combat.release'),
    'combat.end': { target: '.ended', description: 'the GM ends the fight' },
  },
  states: {
    council: {
      description: 'Council: declare intents',
      meta: waitsOn('everyone', 'combat.declare', 'combat.advance'),
      on: { ...planning, 'combat.advance': { target: 'readTheScene', actions: 'closeCouncil' } },
    },
    readTheScene: {
      description: 'Read the scene: assess, then commit',
      meta: waitsOn('everyone', 'combat.assess', 'combat.commit', 'combat.advance'),
      on: {
        ...planning,
        ...staying('combat.assess', 'combat.commit', 'combat.order'),
        'combat.advance': [toTrack('fast'), toTrack('measured'), toTrack('heavy'), toCarryForward],
      },
    },
    resolve: {
      description: 'Resolve',
      initial: 'track',
      states: {
        track: {
          initial: 'fast',
          on: {
            ...staying(
              'combat.begin',
              'combat.resolve',
              'move.declare',
              'combat.react',
              'combat.clash',
              'combat.contest',
            ),
            ...staying('combat.revisit', 'combat.pivot', 'combat.withdraw', 'combat.order'),
            ...staying('combat.declare', 'combat.assess', 'combat.commit'),
          },
          states: {
            fast: {
              description: 'Resolve what is Fast',
              meta: resolving,
              on: {
                [AUTO]: unless('fast', 'interrupted'),
                'combat.advance': [toTrack('measured'), toTrack('heavy'), toCarryForward],
              },
            },
            measured: {
              description: 'Resolve what is Measured',
              meta: resolving,
              on: {
                [AUTO]: unless('measured', 'interrupted'),
                'combat.advance': [toTrack('heavy'), toCarryForward],
              },
            },
            heavy: {
              description: 'Resolve what is Heavy, if it is still possible',
              meta: resolving,
              on: { [AUTO]: unless('heavy', 'interrupted'), 'combat.advance': toCarryForward },
            },
          },
        },
        turn: {
          description: 'Turn to the latest interruption, or go back',
          tags: PASSING,
          on: {
            [AUTO]: [
              turnTo('clash', 'clash', 'a clash or contest'),
              turnTo('move', 'move', 'a move'),
              turnTo('reaction', 'reaction', 'a reaction'),
              turnTo('fast', 'track.fast', 'back to Fast'),
              turnTo('measured', 'track.measured', 'back to Measured'),
              turnTo('heavy', 'track.heavy', 'back to Heavy'),
            ],
          },
        },
        clash: {
          description: 'Roll a d20 for each side',
          meta: waitsOn('everyone', 'combat.roll'),
          on: {
            ...staying('combat.roll'),
            [AUTO]: [
              {
                guard: 'allHaveRolled',
                target: 'tie',
                actions: 'compareTotals',
                description: 'all have rolled',
              },
              unless('clash', 'a side has gone'),
            ],
          },
        },
        tie: {
          description: 'Rule on any tie',
          meta: waitsOn('gm', 'combat.breakTie'),
          on: {
            'combat.breakTie': { target: 'turn', description: 'who is first, or simultaneous' },
            [AUTO]: { guard: 'isDecided', target: 'turn', actions: 'settleCollision', description: 'no tie' },
          },
        },
        reaction: {
          description: 'Allow the reaction, agree its cost, and resolve it',
          meta: waitsOn('gm', 'combat.allow', 'combat.deny', 'combat.resolve'),
          on: {
            ...staying('combat.allow', 'combat.deny', 'combat.commit', 'combat.withdraw', 'combat.resolve'),
            ...staying('move.declare', 'combat.react', 'combat.contest'),
            [AUTO]: unless('reaction', 'over, or interrupted'),
          },
        },
        move: {
          description: 'Wait for the move to finish',
          on: { ...staying('combat.react'), [AUTO]: unless('move', 'over, or interrupted') },
        },
      },
    },
    carryForward: {
      description: 'Carry it forward: ongoing effects and upkeep',
      meta: waitsOn('everyone', 'combat.upkeep', 'combat.advance'),
      entry: 'carryForward',
      on: {
        ...staying('combat.upkeep'),
        'combat.advance': { target: 'council', actions: 'openNextRound', description: 'next round' },
      },
    },
    ended: { description: 'Ended', type: 'final' },
  },
});
