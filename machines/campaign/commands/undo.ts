import { STORY } from '../../common/groups.js';
import { defineCommand, type Proposal } from '../../core/command.js';
import { textField } from '../../core/fields.js';
import type { Game, Moment } from '../../core/game.js';
import { againstRules, forbidden, Refusal, type Verdict } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import type { Trail } from '../state/trail.js';
import { goTo, ROLLED, trailOf } from './rewind.js';
import { stepInStory, stepInTitle } from './step-words.js';

const NOTHING_TO_UNDO = 'There is no play left to take back.';

const trailAt = ({ state }: Moment): Trail => state.recent?.trail ?? {};

/** Its id changes with the step, so a button that was drawn for another is refused. */
const offer = ({ seat }: Moment, title: string, seq: number | undefined): Proposal[] => [
  { for: seat.role === 'gm' ? GM : undefined, title, sense: String(seq), place: 'last' },
];

function refuseUndo(moment: Moment): Verdict {
  const { undo, behind } = trailAt(moment);
  if (moment.seat.role === 'gm') return undo || behind ? undefined : againstRules(NOTHING_TO_UNDO);
  if (undo?.seat !== moment.seat.id)
    return forbidden('A player can undo only their own play, while nobody has played since. Ask the GM.');
  return undo.rolled ? againstRules(ROLLED) : undefined;
}

const undo = defineCommand({
  type: 'history.undo',
  summary: 'Take back the last step of play, and each time one more. A player can take back their own.',
  by: 'player',
  group: STORY,
  fields: { reason: textField.optional() },
  check: (moment, { reason }) =>
    refuseUndo(moment) ??
    ((table) => {
      const { state } = table;
      const trail = trailOf(table, state);
      if (trail instanceof Refusal) return trail;
      const step = trail.undo;
      if (!step) return againstRules(NOTHING_TO_UNDO);
      const what = (): string => stepInStory(state, step, table.seat) ?? 'the last step';
      return goTo(table, { kind: 'undo', to: step.before, what, reason });
    }),
  propose(moment) {
    const { undo: step, behind } = trailAt(moment);
    const words = refuseUndo(moment) ? undefined : stepInTitle(moment.state, step, moment.seat);
    return offer(moment, `Undo ${words ?? 'the last step'}`, step?.before ?? behind);
  },
});

type Redo = NonNullable<Trail['redo']>;

function findRedo(moment: Moment): Redo | Refusal {
  const { redo } = trailAt(moment);
  if (!redo)
    return againstRules(
      'There is nothing to redo. What is taken back can be redone only until play goes on.',
    );
  return moment.seat.role === 'gm' || redo.seat === moment.seat.id
    ? redo
    : forbidden('A player can redo only what they took back themselves. Ask the GM.');
}

const undone = (several: boolean, words: string | undefined): string =>
  words === undefined ? 'what was taken back' : several ? `everything up to ${words}` : words;

const redo = defineCommand({
  type: 'history.redo',
  summary: 'Bring back what the last undo or rewind took back, while nobody has played since.',
  by: 'player',
  group: STORY,
  fields: { reason: textField.optional() },
  check(moment, { reason }) {
    const found = findRedo(moment);
    if (found instanceof Refusal) return found;
    const { state, seat } = moment;
    const what = (): string => undone(found.several, stepInStory(state, found.step, seat));
    return (table) => goTo(table, { kind: 'redo', to: found.to, what, reason });
  },
  propose(moment) {
    const found = findRedo(moment);
    const { to, step, several = false } = found instanceof Refusal ? {} : found;
    return offer(moment, `Redo ${undone(several, stepInTitle(moment.state, step, moment.seat))}`, to);
  },
});

export const undoing: Game = { commands: [undo, redo] };
