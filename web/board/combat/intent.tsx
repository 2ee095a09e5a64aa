import { Dices, EyeOff } from 'lucide-react';
import { type ReactNode, useContext } from 'react';
import type { State } from 'tablelog/client';
import { counted, inWords } from '../../ui/words';
import { JustChanged, ringed } from '../parts/changed';
import { effectsText } from '../parts/effects-text';
import { entryOf } from '../parts/shapes';
import { Handle, TapsContext } from '../parts/taps';
import { namesOf } from '../parts/wording';
import type { Fight, Intent } from './shapes';

const OUTCOME_TONES = { done: 'good', continued: 'cool', failed: 'bad', cancelled: '', dropped: '' };

function statusOf({ stack }: Fight, { id, status, outcome, revisit }: Intent): [string, string] {
  if (outcome) return [inWords(outcome), OUTCOME_TONES[outcome]];
  if (status === 'impossible') return ['Impossible', 'bad'];
  if (revisit) return ['To be revisited', 'warn'];
  if (status === 'declared') return ['Declared', ''];
  if (status === 'assessed') return ['Not yet agreed', 'warn'];
  if (stack.includes(id)) return stack.at(-1) === id ? ['Under way', 'board-now'] : ['Paused', 'warn'];
  return [inWords(status), 'cool'];
}

function notesOf(fight: Fight, intent: Intent): string[] {
  const { reaction, movement, notedReaction, stakes, overridden, strain, rounds, cost, effects, lasts } =
    intent;
  const quoted = (ids: readonly string[] = []): string =>
    ids
      .flatMap((id) => entryOf(fight.intents, id) ?? [])
      .map(({ text }) => `“${text}”`)
      .join(', ');
  const perceived = intent.secret ? entryOf(fight.combatants, intent.character)?.perceived : undefined;
  const notes = Object.entries({
    'Seen as': perceived,
    Trigger: reaction?.trigger,
    Against: quoted(intent.against ? [intent.against] : []),
    Movement: movement,
    'Ready to react': notedReaction,
    After: quoted(intent.after),
    'Too early for': quoted(intent.tooLate),
    'On this track': overridden,
    Strain: strain,
    Stakes: stakes,
    Cost: cost && effectsText(cost),
    Does: effects && effectsText(effects),
    Leaves: lasts?.name,
    Channelled: rounds && `${counted(rounds, 'round')} left`,
  });
  return notes.flatMap(([label, note]) => (note ? `${label}: ${note}` : []));
}

/** Of a group, those who still stand. If none does, all of them, so that the intent keeps a name. */
export function actorsOf({ characters }: State, { character, members = [character] }: Intent): string[] {
  const standing = members.filter((id) => !entryOf(characters, id)?.down);
  return standing.length > 0 ? standing : members;
}

interface IntentProps {
  state: State;
  fight: Fight;
  intent: Intent;
  changed: boolean;
}

export function IntentCard({ state, fight, intent, changed }: IntentProps): ReactNode {
  const { character, targets, secret, outcome, planned } = intent;
  const [status, tone] = statusOf(fight, intent);
  const open = useContext(TapsContext)?.open({ flow: fight.id, intent: intent.id });
  const complexity = intent.complexity ?? intent.reaction?.complexity;
  return (
    <li
      className={ringed('board-intent', changed)}
      data-foe={entryOf(state.characters, character)?.side !== 'party' || undefined}
      data-over={outcome}
      data-tappable={open && true}
      onClick={open}
    >
      <p>
        <Handle when={open}>
          <b>{namesOf(state, actorsOf(state, intent))}:</b> {intent.text}
        </Handle>
        {targets.length > 0 && <span className="muted"> →&nbsp;{namesOf(state, targets)}</span>}
        <JustChanged when={changed} />
      </p>
      <p className="board-tags">
        <span className={`chip ${tone}`}>{status}</span>
        {planned && !intent.text.includes(planned.name) && !outcome && (
          <span className="chip">
            <Dices aria-hidden /> {planned.name}
          </span>
        )}
        {secret && (
          <span className="chip arcane">
            <EyeOff aria-hidden /> Secret
          </span>
        )}
        {intent.overcome && <span className="chip bad">Lost a contest</span>}
        {intent.lastBlow && <span className="chip warn">Last blow</span>}
        {!outcome && complexity !== undefined && <small>Complexity {complexity}</small>}
        {!outcome && notesOf(fight, intent).map((note) => <small key={note}>{note}</small>)}
      </p>
    </li>
  );
}
