import { setup } from 'xstate';
import { flowTypes, onFlow, staying, waitsOn, when } from '../../core/machine.js';
import { MACHINE } from './flow.js';
import { burn, closeRound, discardKept, holdsCards } from './round-end.js';

const at = (state: string): string => `#${MACHINE}.${state}`;
const meta = waitsOn('everyone', 'mana.cast', 'mana.endRound');
const withFreshCards = staying('mana.keep', 'mana.return');

export const manaMachine = setup({
  types: flowTypes<'mana'>(),
  guards: { holdsCards: when<'mana'>(holdsCards) },
  actions: {
    closeRound: onFlow<'mana'>(closeRound),
    burn: onFlow<'mana'>(burn),
    discardKept: onFlow<'mana'>(discardKept),
  },
}).createMachine({
  id: MACHINE,
  description: "The mage's casting",
  context: ({ input }) => input,
  initial: 'gathering',
  on: {
    ...staying('mana.release', 'mana.sacrifice', 'mana.tap'),
    'character.remove': {
      target: '.over',
      actions: ['closeRound', 'discardKept'],
      description: 'the mage leaves the story',
    },
  },
  states: {
    gathering: {
      description: 'Gathering mana',
      initial: 'undrawn',
      on: {
        'mana.endRound': [
          {
            guard: 'holdsCards',
            target: '.undrawn',
            actions: ['closeRound', 'burn'],
            description: 'the round ends, and kept cards burn',
          },
          { target: 'over', actions: 'closeRound', description: 'the round ends with nothing kept' },
        ],
      },
      states: {
        undrawn: {
          description: 'Draw, or cast with what is at hand',
          meta,
          on: {
            'mana.draw': { target: 'drawn', description: 'draw' },
            'mana.cast': { target: at('casting.undrawn'), description: 'cast' },
          },
        },
        drawn: {
          description: "Return, keep or cast this round's one draw",
          meta,
          on: { ...withFreshCards, 'mana.cast': { target: at('casting.drawn'), description: 'cast' } },
        },
      },
    },
    casting: {
      description: 'Having cast',
      initial: 'undrawn',
      on: {
        ...staying('mana.cast'),
        'mana.endRound': {
          target: 'over',
          actions: ['closeRound', 'discardKept'],
          description: 'the round ends, and kept cards are discarded',
        },
      },
      states: {
        undrawn: {
          description: 'Draw, or cast again',
          meta,
          on: { 'mana.draw': { target: 'drawn', description: 'draw' } },
        },
        drawn: { description: 'Cast again, or wait for the round to end', meta, on: withFreshCards },
      },
    },
    over: { description: 'No mana is held', type: 'final' },
  },
});
