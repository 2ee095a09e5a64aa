import type { State } from 'tablelog/client';
import { nameOf } from '../parts/wording';
import type { Raised } from './shapes';

export const TERMS = {
  combat: 'Combat rules',
  mainIntents: 'Main Intents',
  reactionSlots: 'Reaction Slots',
  carryForward: 'Carry it forward',
};

/** "Bo's defence of Ada", or "Ada's defence" if it is their own. */
export function defenceText(
  state: State,
  { protects, by = protects }: Pick<Raised, 'protects' | 'by'>,
): string {
  return `${nameOf(state, by)}'s defence${by === protects ? '' : ` of ${nameOf(state, protects)}`}`;
}

/** What it will do to the attack that it meets. */
export function softeningText(
  state: State,
  { damage, avoidsCondition, negates, takenBy }: Raised['defence'],
): string {
  if (negates) return 'Stops it whole';
  const parts = [
    damage === 'half' && 'Halves the harm',
    typeof damage === 'number' && `Lets at most ${damage} through`,
    avoidsCondition && 'Avoids a condition',
    takenBy && `${nameOf(state, takenBy)} takes the blow`,
  ];
  return parts.filter(Boolean).join(' · ');
}
