import { setup } from 'xstate';
import {
  AUTO,
  flowTypes,
  guard,
  onFlow,
  PASSING,
  type StepMeta,
  waitsOn,
  when,
} from '../../../core/machine.js';
import { MACHINE } from '../events/round.js';
import type { Track } from '../state/flow.js';
import { compareTotals, isRolled, isTied, settleCollision } from './collision.js';
import {
  carryForward,
  closeCouncil,
  endFight,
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
  actions: 'carryForward',
  description: 'nothing is left',
} as const;

/** The way out of a state of Resolve, once the table is busy with something else. */
const unless = (focus: Focus, description: string) =>
  ({ guard: { type: 'turnedFrom', params: { focus } }, target: at('resolve.turn'), description }) as const;

const turnTo = (focus: Focus, target: string, description: string) =>
  ({ guard: { type: 'turnedTo', params: { focus } }, target, description }) as const;

/** The commands that fit a step act on its intents, so what they do is in `state/lifecycle.ts`. */
const allowing = (...verbs: string[]): StepMeta => ({
  allows: verbs.map((verb) => (verb.includes('.') ? verb : `combat.${verb}`)),
});

const resolving = (says: string): StepMeta => ({
  says,
  ...waitsOn('gm', 'combat.resolve', 'combat.advance'),
});
const PLANNING = ['declare', 'repeat', 'pass', 'revise', 'withdraw', 'call'];
const ACTING = ['resolve', 'act', 'move.declare', 'call', 'assign', 'react', 'contest', 'commit', 'withdraw'];

export const combatMachine = setup({
  types: flowTypes<'combat'>(),
  guards: {
    trackIsNext: guard<'combat', { track: Track }>(refuseTrack),
    nothingIsOpen: guard<'combat'>(refuseUnfinished),
    turnedTo: when<'combat', { focus: Focus }>((_moment, fight, { focus }) => focusOf(fight) === focus),
    turnedFrom: when<'combat', { focus: Focus }>((_moment, fight, { focus }) => focusOf(fight) !== focus),
    allHaveRolled: when<'combat'>((_moment, fight) => isRolled(fight)),
    isDecided: when<'combat'>((_moment, fight) => !isTied(fight)),
  },
  actions: {
    closeCouncil: onFlow<'combat'>(closeCouncil),
    openTrack: onFlow<'combat', { track: Track }>(openTrack),
    compareTotals: onFlow<'combat'>(compareTotals),
    settleCollision: onFlow<'combat'>((table, fight) => settleCollision(table, fight)),
    carryForward: onFlow<'combat'>(carryForward),
    endFight: onFlow<'combat'>(endFight),
    openNextRound: onFlow<'combat'>(openNextRound),
  },
}).createMachine({
  id: MACHINE,
  description: 'The fight',
  context: ({ input }) => input,
  initial: 'council',
  meta: {
    says: 'The GM can add or remove a combatant, reveal a secret intent, and start or end an ongoing effect.',
    ...allowing('add', 'remove', 'reveal', 'sustain', 'release'),
  },
  on: {
    'combat.end': { target: '.ended', description: 'the GM ends the fight' },
  },
  states: {
    council: {
      description: 'Council: declare intents',
      meta: {
        says: 'Each combatant says what they mean to do this round, or passes.',
        ...waitsOn('everyone', 'combat.declare', 'combat.advance'),
        ...allowing(...PLANNING),
      },
      on: { 'combat.advance': { target: 'readTheScene', actions: 'closeCouncil' } },
    },
    readTheScene: {
      description: 'Read the scene: assess, then commit',
      meta: {
        says: 'The GM gives each intent its track and its cost, and its owner agrees or thinks again.',
        ...waitsOn('everyone', 'combat.assess', 'combat.commit', 'combat.advance'),
        ...allowing(...PLANNING, 'assess', 'commit', 'order'),
      },
      on: {
        'combat.advance': [toTrack('fast'), toTrack('measured'), toTrack('heavy'), toCarryForward],
      },
    },
    resolve: {
      description: 'Resolve',
      meta: {
        says: 'The GM resolves the Fast intents, then the Measured and the Heavy, and anyone may react.',
      },
      initial: 'track',
      states: {
        track: {
          initial: 'fast',
          meta: allowing(...ACTING, 'begin', 'clash', 'revisit', 'pivot', 'order', 'declare', 'assess'),
          states: {
            fast: {
              description: 'Resolve what is Fast',
              meta: resolving(
                'The GM says how each Fast intent turns out, or its owner makes a move for it.',
              ),
              on: {
                [AUTO]: unless('fast', 'interrupted'),
                'combat.advance': [toTrack('measured'), toTrack('heavy'), toCarryForward],
              },
            },
            measured: {
              description: 'Resolve what is Measured',
              meta: resolving(
                'The GM says how each Measured intent turns out, or its owner makes a move for it.',
              ),
              on: {
                [AUTO]: unless('measured', 'interrupted'),
                'combat.advance': [toTrack('heavy'), toCarryForward],
              },
            },
            heavy: {
              description: 'Resolve what is Heavy, if it is still possible',
              meta: resolving(
                'The GM confirms that each Heavy intent can still be done, and then resolves it.',
              ),
              on: { [AUTO]: unless('heavy', 'interrupted'), 'combat.advance': toCarryForward },
            },
          },
        },
        turn: {
          description: 'Turn to the latest interruption, or go back',
          meta: { says: 'Play turns by itself to whatever interrupted last, or back to where it was.' },
          tags: PASSING,
          on: {
            [AUTO]: [
              turnTo('clash', 'clash', 'a clash or contest'),
              turnTo('move', 'move', 'a move'),
              turnTo('reaction', 'reaction', 'a reaction'),
              turnTo('fast', 'track.fast', 'back to Fast'),
              turnTo('measured', 'track.measured', 'back to Measured'),
              turnTo('heavy', 'track.heavy', 'back to Heavy'),
              turnTo('carried', at('carryForward'), 'back to Carry it forward'),
            ],
          },
        },
        clash: {
          description: 'Roll a d20 for each side',
          meta: {
            says: 'Each side of the clash or contest rolls, and the highest total wins.',
            ...waitsOn('everyone', 'combat.roll'),
            ...allowing('roll'),
          },
          on: {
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
          meta: {
            says: 'If the totals are level, the GM says who is first, or that both act at once.',
            ...waitsOn('gm', 'combat.breakTie'),
          },
          on: {
            'combat.breakTie': { target: 'turn', description: 'who is first, or simultaneous' },
            [AUTO]: { guard: 'isDecided', target: 'turn', actions: 'settleCollision', description: 'no tie' },
          },
        },
        reaction: {
          description: 'Allow the reaction, agree its cost, and resolve it',
          meta: {
            says: 'The GM allows or denies the reaction. Its owner agrees to the cost, and it happens at once.',
            ...waitsOn('gm', 'combat.allow', 'combat.deny', 'combat.resolve'),
            ...allowing(...ACTING, 'allow', 'deny'),
          },
          on: {
            [AUTO]: unless('reaction', 'over, or interrupted'),
          },
        },
        move: {
          description: 'Wait for the move to finish',
          meta: {
            says: 'The player and the GM play the move out, and others may react to it.',
            ...allowing('react', 'assign', 'move.declare'),
          },
          on: { [AUTO]: unless('move', 'over, or interrupted') },
        },
      },
    },
    carryForward: {
      description: 'Carry it forward: ongoing effects and upkeep',
      meta: {
        says: 'Ongoing effects apply, and their owners pay the upkeep or let them go.',
        ...waitsOn('everyone', 'combat.upkeep', 'combat.advance'),
        ...allowing('upkeep', 'react', 'move.declare'),
      },
      on: {
        [AUTO]: unless('carried', 'a reaction'),
        'combat.advance': { target: 'council', actions: 'openNextRound', description: 'next round' },
      },
    },
    ended: { description: 'Ended', type: 'final', entry: 'endFight' },
  },
});
