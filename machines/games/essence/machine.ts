import { setup } from 'xstate';
import { AUTO, flowTypes, onFlow, PASSING, staying, waitsOn, when } from '../../core/machine.js';
import { MACHINE } from './events.js';
import {
  endAction,
  endActivation,
  endBattle,
  endRound,
  hasLostItsWarrior,
  isAgreed,
  openActivations,
  openNextRound,
} from './round.js';

const notYet = { description: 'one side is ready' };
const toIdle = { target: `#${MACHINE}.activations.idle`, actions: 'endActivation' } as const;

export const essenceMachine = setup({
  types: flowTypes<'essence'>(),
  guards: {
    isAgreed: when<'essence'>(isAgreed),
    isAnAction: when<'essence'>((_moment, battle) => battle.action !== undefined),
    hasLostItsWarrior: when<'essence'>(hasLostItsWarrior),
  },
  actions: {
    openActivations: onFlow<'essence'>(openActivations),
    endAction: onFlow<'essence'>(endAction),
    endActivation: onFlow<'essence'>(endActivation),
    endRound: onFlow<'essence'>(endRound),
    openNextRound: onFlow<'essence'>(openNextRound),
    endBattle: onFlow<'essence'>(endBattle),
  },
}).createMachine({
  id: MACHINE,
  description: 'The battle',
  context: ({ input }) => input,
  initial: 'commandPhase',
  on: {
    ...staying('essence.add', 'essence.remove'),
    'essence.end': { target: '.ended', description: 'the GM ends the battle' },
  },
  states: {
    commandPhase: {
      description: 'Command Phase: attune, then one Command Ability each',
      meta: waitsOn('everyone', 'essence.attune', 'essence.advance'),
      on: {
        ...staying('essence.attune', 'essence.command', 'essence.cast'),
        'essence.advance': [
          {
            guard: 'isAgreed',
            target: 'activations',
            actions: 'openActivations',
            description: 'all are ready',
          },
          notYet,
        ],
      },
    },
    activations: {
      description: 'Activations',
      initial: 'idle',
      states: {
        idle: {
          description: 'Pick a warrior to activate',
          meta: waitsOn('everyone', 'essence.activate', 'essence.advance'),
          on: {
            'essence.activate': { target: 'active', description: 'activate' },
            'essence.advance': [
              { guard: 'isAgreed', target: `#${MACHINE}.roundEnd`, description: 'all are ready' },
              notYet,
            ],
          },
        },
        active: {
          initial: 'betweenActions',
          on: {
            'essence.endActivation': { ...toIdle, description: 'end the Activation' },
            [AUTO]: { ...toIdle, guard: 'hasLostItsWarrior', description: 'the warrior is down or gone' },
          },
          states: {
            betweenActions: {
              description: 'Take an Action, or end the Activation',
              meta: waitsOn('player', 'essence.beginAction', 'essence.endActivation'),
              on: {
                'essence.beginAction': { target: 'action', description: 'an Action' },
                'essence.cast': [
                  { guard: 'isAnAction', target: 'action', description: 'a Unique Action' },
                  { description: 'an Incantation, for the next Action' },
                ],
              },
            },
            action: {
              description: 'The Action, open to Incantations',
              meta: waitsOn('player', 'essence.endAction'),
              on: {
                ...staying('essence.cast', 'essence.beginAction'),
                'essence.endAction': {
                  target: 'betweenActions',
                  actions: 'endAction',
                  description: 'end the Action',
                },
              },
            },
          },
        },
      },
    },
    roundEnd: {
      description: 'All Essence is lost',
      tags: PASSING,
      entry: 'endRound',
      on: { [AUTO]: { target: 'commandPhase', actions: 'openNextRound', description: 'next round' } },
    },
    ended: { description: 'Ended', type: 'final', entry: 'endBattle' },
  },
});
