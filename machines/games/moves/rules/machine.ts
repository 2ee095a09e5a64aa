import { type AnyStateMachine, setup } from 'xstate';
import { AUTO, flowTypes, guard, onFlow, PASSING, waitsOn, when } from '../../../core/machine.js';
import { remembered } from '../../../core/remembered.js';
import { askStates, waysInto } from './ask-states.js';
import { applyOutcome, finishOutcome, leadsTo } from './outcome.js';
import { isRolled, type Move } from '../pack/compile.js';
import { obstacleToRoll, pay } from './roll.js';
import { listConcerns, needsNoJudgement, passByItself } from './stability.js';

const moveSetup = setup({
  types: flowTypes<'move'>(),
  guards: {
    needsNoJudgement: when<'move'>(needsNoJudgement),
    passed: when<'move'>((_moment, flow) => flow.stable === true),
    canPay: guard<'move'>(obstacleToRoll),
    leadsTo: when<'move', { band: string; ask?: string }>(leadsTo),
  },
  actions: {
    listConcerns: onFlow<'move'>(listConcerns),
    passByItself: onFlow<'move'>(passByItself),
    pay: onFlow<'move'>(pay),
    applyOutcome: onFlow<'move'>(applyOutcome),
    finishOutcome: onFlow<'move'>(finishOutcome),
  },
});

const needsAnything = ({ cost, requires, concerns }: Move): boolean =>
  cost.length > 0 || requires.length > 0 || concerns.some(({ binding }) => binding);

function build(move: Move): AnyStateMachine {
  const step = (name: string): string => `#${move.id}.${name}`;
  const helpersChange = {
    target: step('stabilityCheck.ruling'),
    actions: 'listConcerns',
    description: 'a helper joins or leaves',
  } as const;
  const beforeTheRoll = {
    ...(isRolled(move) && { 'move.amend': { description: 'the GM amends the roll' } }),
    'move.revise': { target: step('declare'), description: 'revise' },
    'move.withdraw': { target: step('withdrawn'), description: 'withdraw' },
    ...(move.helpers.length > 0 && { 'move.join': helpersChange, 'move.leave': helpersChange }),
  };
  const byItself = {
    guard: 'needsNoJudgement',
    target: step('roll'),
    actions: 'passByItself',
    description: 'no judgement needed',
  } as const;
  const paying = { guard: 'canPay', target: 'band', actions: 'pay' } as const;
  const met = { [AUTO]: { ...paying, description: 'the cost is paid' } };
  // It waits here only if what the move needs has gone since it was declared.
  const noRoll = needsAnything(move)
    ? {
        description: 'No roll: meet the cost',
        meta: waitsOn('player', 'move.proceed'),
        on: {
          ...beforeTheRoll,
          ...met,
          'move.proceed': { ...paying, description: 'the cost is paid once it can be' },
        },
      }
    : { description: 'No roll', tags: PASSING, on: { [AUTO]: { target: 'band' } } };
  const asks = askStates(move);

  return moveSetup.createMachine({
    id: move.id,
    description: move.name,
    context: ({ input }) => input,
    initial: 'declare',
    on: { 'move.cancel': { target: '.cancelled', description: 'the GM cancels' } },
    states: {
      declare: {
        description: 'Declare',
        tags: PASSING,
        on: { [AUTO]: { target: 'stabilityCheck', actions: 'listConcerns' } },
      },
      stabilityCheck: {
        description: 'Stability check',
        initial: 'ruling',
        on: beforeTheRoll,
        states: {
          ruling: {
            description: 'Check the declaration',
            meta: waitsOn('gm', 'move.check'),
            on: {
              ...(move.check !== true && { [AUTO]: byItself }),
              'move.check': [
                { guard: 'passed', target: step('roll'), description: 'stable' },
                { target: 'unstable', description: 'unstable' },
              ],
            },
          },
          unstable: {
            description: 'Decide what to do about the instability',
            meta: waitsOn('player', 'move.proceed', 'move.revise', 'move.withdraw'),
            on: { 'move.proceed': { target: step('roll'), description: 'go ahead' } },
          },
        },
      },
      roll: isRolled(move)
        ? {
            description: 'Roll the dice',
            meta: waitsOn('player', 'move.roll'),
            on: { ...beforeTheRoll, 'move.roll': { target: 'band', description: 'roll' } },
          }
        : noRoll,
      band: {
        description: isRolled(move) ? 'Read the total' : 'It happens',
        tags: PASSING,
        entry: 'applyOutcome',
        on: {
          [AUTO]: move.bands.flatMap((band) => waysInto(move, band)),
        },
      },
      ...(asks && { choose: asks }),
      resolved: { description: 'Resolved', type: 'final', entry: 'finishOutcome' },
      withdrawn: { description: 'Withdrawn', type: 'final' },
      cancelled: { description: 'Cancelled', type: 'final' },
    },
  });
}

/** The one machine of every move: declare, stability check, roll, band, choose. Only `choose` differs. */
export const moveMachine = remembered(build);
