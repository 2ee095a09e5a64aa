import './moves.css';
import { fieldsOf, only } from '../../ui/values';
import type { Game, Habits } from '../parts/game';
import { suggesting } from '../parts/suggesting';
import { drawn } from './drawn';
import { OpenMoves } from './open-move';
import { situation } from './situation';

const present: Habits['present'] = ({ flow = '' }, { flows }) => fieldsOf(flows[flow]);

export const moves: Game = {
  noun: 'move',
  commands: {
    'move.amend': { present },
    'move.check': {
      deed: 'Rule',
      wait: 'check the declaration',
      suggested: suggesting('stable'),
      idle: ({ stable }) => (stable === true ? ['text'] : []),
    },
    'move.declare': {
      isOwnDeed: true,
      kind: 'Make a move',
      suggested: (example, { suggested }) =>
        only(example, ['intent', 'attribute', ...(suggested ? ['target'] : [])]),
      inView: ['text', 'target', 'declaration'],
    },
    'move.narrate': { wait: 'say what happens' },
    'move.offer': { wait: 'make an offer' },
    'move.proceed': { deed: 'Go ahead', wait: 'go ahead', yieldsTo: 'move.revise' },
    'move.revise': { present },
    'move.roll': { isRoll: true },
  },
  fields: {
    hints: {
      roles: 'Which moves are open. Someone of the party has the usual ones unless you say.',
      'move.check.effects': 'Left empty, you can say after the roll.',
      'move.check.text': 'The player reads it. Left empty, they read any concerns that are listed above.',
      'move.declare.targets': '',
      'move.narrate.effects': 'They land on whoever made the move, unless you say on whom.',
    },
    common: ['declaration', 'details', 'move.check.ruling', 'move.narrate.effects'],
  },
  values: { terms: { gmChecksEveryMove: 'The GM checks every move' }, ids: ['advantage'] },
  Panels: OpenMoves,
  flowTitle: (flow, { characters }) =>
    flow.kind === 'move' ? `${characters[flow.character]?.name ?? 'Someone'}'s ${flow.name}` : undefined,
  situation,
  drawn,
  topics: { move: 'Moves' },
};
