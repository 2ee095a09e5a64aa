import { referenceText } from '../../core/condition-text.js';
import type { Effect } from '../../core/effect.js';
import { own } from '../../core/records.js';
import { titled } from '../../core/words.js';
import type { Fields } from '../../move/pack/field.js';

/** The least and the most of something. A gain is below zero. */
export type Span = readonly [best: number, worst: number];

/** What one effect takes from whoever makes the move. */
export interface Charge {
  /** What it takes, as `costTitle` reads it. */
  of?: string;
  span: Span;
  assumes: string[];
}

/** The fields that a reference can name, by its first word. */
export type FieldsInScope = Record<string, Fields>;

const RESOURCE = 'resources.';

const TRACKS: Record<string, { title: string; takenBy: string; givenBy: string }> = {
  wounds: { title: 'Wounds', takenBy: 'wound', givenBy: 'heal' },
  ticks: { title: 'Ticks', takenBy: 'mark-ticks', givenBy: 'restore-ticks' },
  sanity: { title: 'Sanity', takenBy: 'lose-sanity', givenBy: 'restore-sanity' },
  timeSlots: { title: 'Time Slots', takenBy: 'spend-time', givenBy: 'gain-time' },
  essence: { title: 'Essence', takenBy: 'lose-essence', givenBy: 'gain-essence' },
  life: { title: 'Life', takenBy: 'lose-life', givenBy: 'gain-life' },
};

/** Without an amount, these clear all that there is. */
const CLEARING = ['heal', 'restore-ticks'];

const UNCOUNTED: Record<string, string> = {
  'land-attack': 'What is left of the attack is not counted.',
  'start-move': 'A move that this one leads into is not counted.',
};

export const costTitle = (of: string): string => own(TRACKS, of)?.title ?? titled(of.slice(RESOURCE.length));

const uncounted = (...assumes: string[]): Charge => ({ span: [0, 0], assumes });

function amountOf(written: unknown, scope: FieldsInScope, standard = 1): Charge {
  if (typeof written !== 'string') {
    const amount = typeof written === 'number' ? written : standard;
    return { span: [amount, amount], assumes: [] };
  }
  const [root = '', key = ''] = written.slice(1).split('.');
  const { min = 0, max, default: usual } = own(own(scope, root), key) ?? {};
  const open = `"${titled(referenceText(written))}" is set at the table, and counts as`;
  if (max !== undefined) return { span: [min, max], assumes: [`${open} ${min} to ${max}.`] };
  const amount = typeof usual === 'number' ? usual : Math.max(min, 1);
  return { span: [amount, amount], assumes: [`${open} ${amount}.`] };
}

function joined(a: Charge, b: Charge, join: (a: number, b: number) => number, assumes: string): Charge {
  return {
    span: [join(a.span[0], b.span[0]), join(a.span[1], b.span[1])],
    assumes: [...a.assumes, ...b.assumes, assumes],
  };
}

const gained = ({ span: [least, most], assumes }: Charge): Charge => ({ span: [-most, -least], assumes });

function onTrack({ type, amount }: Effect, scope: FieldsInScope): Charge | undefined {
  const [of, track] = Object.entries(TRACKS).find(([, it]) => [it.takenBy, it.givenBy].includes(type)) ?? [];
  if (!track) return undefined;
  if (amount === undefined && CLEARING.includes(type))
    return uncounted(`Clearing all ${track.title} is not counted.`);
  const charge = amountOf(amount, scope);
  return { ...(type === track.takenBy ? charge : gained(charge)), of };
}

export function chargeOf(effect: Effect, scope: FieldsInScope): Charge {
  const { type, to = '$actor', amount, resource } = effect;
  if (![to].flat().some((whom) => whom === '$actor' || whom === '$payer')) return uncounted();
  switch (type) {
    case 'gain':
    case 'spend':
    case 'lose': {
      if (typeof resource !== 'string' || resource.includes('$'))
        return uncounted('A resource that is named at the table is not counted.');
      const charge = amountOf(amount, scope);
      return { ...(type === 'gain' ? gained(charge) : charge), of: RESOURCE + resource };
    }
    case 'damage': {
      const [blow, plus] = [amountOf(amount, scope), amountOf(effect.plus, scope, 0)];
      const assumes = `Damage meets no armor${amount === undefined ? ", and its dealer's is 1" : ''}.`;
      return { ...joined(blow, plus, (a, b) => Math.max(0, a + b), assumes), of: 'wounds' };
    }
    case 'study': {
      const [segments, rate] = [amountOf(effect.segments, scope), amountOf(effect.rate, scope)];
      const assumes = 'The Spell Clock has room for all that is studied.';
      return { ...joined(segments, rate, (a, b) => a * b, assumes), of: `${RESOURCE}studyPoints` };
    }
    case 'pay-for-spell': {
      const assumes = 'The spell has one glyph and a base cost of 1. Each further glyph is a tick more.';
      return { of: 'ticks', span: [1, 1], assumes: [assumes] };
    }
    default:
      return onTrack(effect, scope) ?? uncounted(...[own(UNCOUNTED, type) ?? []].flat());
  }
}
