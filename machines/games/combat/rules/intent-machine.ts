import { createMachine } from 'xstate';
import { AUTO, MAIN_LINE, waitsOn } from '../../../core/machine.js';
import { mapValues } from '../../../core/records.js';
import { spelledOut } from '../../../core/words.js';
import { LIFECYCLE } from '../state/lifecycle.js';

const verbOf = (command: string): string =>
  command === AUTO ? 'by itself' : spelledOut(command.replace(/^combat\./, '').replace('.', ' '));

const USUAL_STAGES = ['declared', 'assessed', 'committed', 'resolved'];

/** The lifecycle as a machine, so that it is drawn and walked like the others. */
export const intentMachine = createMachine({
  id: 'combat-intent',
  description: 'An intent in a fight',
  initial: 'new',
  states: {
    new: {
      description: 'Declare or react',
      tags: MAIN_LINE,
      meta: waitsOn('everyone', 'combat.declare', 'combat.react'),
      on: {
        'combat.declare': { target: 'declared', description: 'a Main Intent' },
        'combat.react': { target: 'proposed', description: 'a reaction' },
      },
    },
    ...mapValues(LIFECYCLE, ({ title, waits, on }, stage) => ({
      description: title,
      tags: USUAL_STAGES.includes(stage) ? [MAIN_LINE] : [],
      ...(Object.keys(on).length === 0 && { type: 'final' as const }),
      meta: waits && waitsOn(waits[0] === 'gm' ? 'gm' : 'player', ...waits.slice(1)),
      on: mapValues(on, (targets, command) =>
        targets.map((target) => ({ target, description: verbOf(command) })),
      ),
    })),
  },
});
