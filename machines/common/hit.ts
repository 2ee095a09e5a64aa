import type { Effect } from '../core/effect.js';
import type { Reading } from '../core/game.js';
import type { Table } from '../core/table.js';
import { type Attack, dealtBy, isEmpty, landAttack, type Landing, outlookOf } from './attack.js';
import type { Raised } from './defence.js';
import { keepEffects, type NamedEntry, recallEffects } from './memory.js';
import { askWhatItDoes } from './unruled.js';

/** Where a hit's effects can come from, beside those on the attack itself. */
export interface Payload {
  /** What the GM ruled last, which replaces the attack's own. */
  ruled?: Effect[];
  /** The spell or item that was used. What it remembers serves if nobody gave any. */
  entry?: NamedEntry;
  /** It has done its harm in another way, so that having no effects is no gap. */
  selfContained?: boolean;
  defences?: Raised[];
}

export function withPayload(reading: Reading, attack: Attack, { ruled, entry, defences }: Payload): Attack {
  const remembered = entry && recallEffects(reading, attack.source ?? '', entry);
  const effects = ruled ?? (attack.effects.length > 0 ? attack.effects : (remembered ?? []));
  return { ...attack, effects: dealtBy(effects), defences };
}

/** Lands an attack that has succeeded. If nobody has said what it does, the GM is offered to. */
export function landHit(table: Table, attack: Attack, payload: Payload = {}): Landing {
  const { name, source: character } = attack;
  const { ruled, entry, selfContained } = payload;
  const isKnown = (ruled ?? (entry && recallEffects(table, character ?? '', entry))) !== undefined;
  const armed = withPayload(table, attack, payload);
  const whole = {
    ...armed,
    unruled: character !== undefined && !isKnown && !selfContained && isEmpty(armed),
  };
  const { courses } = outlookOf(table, whole);
  const landing = landAttack(table, whole);
  if (character === undefined || landing.stopped || isKnown) return landing;
  if (entry && attack.effects.length > 0)
    keepEffects(table, { character, targets: courses.map(({ at }) => at), entry }, attack.effects);
  const targets = courses.filter(({ effects }) => effects.length === 0).map(({ at }) => at);
  const defences = landing.defences.filter(({ protects }) => targets.includes(protects));
  if (whole.unruled && targets.length > 0)
    askWhatItDoes(table, { name, character, targets, entry, ...(defences.length > 0 && { defences }) });
  return landing;
}

/** Lands a spell whose effects stand on its caster's sheet. One with none raises a question only if it is at someone else. */
export function landSpell(table: Table, attack: Attack): void {
  landHit(table, attack, { selfContained: attack.blows.every(({ at }) => at === attack.source) });
}
