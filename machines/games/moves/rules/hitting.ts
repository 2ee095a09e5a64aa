import { blowsAt, landAttack, meansIll } from '../../../common/attack.js';
import { landHit, type Payload, withPayload } from '../../../common/hit.js';
import { hostsOf } from '../../../common/hosting.js';
import { keepEffects, type NamedEntry } from '../../../common/memory.js';
import { applyEffects, type Cause, demandEffects, refuseEffects } from '../../../core/apply-effects.js';
import { applies } from '../../../core/condition.js';
import type { Effect } from '../../../core/effect.js';
import { flowOf } from '../../../core/flow.js';
import type { Reading } from '../../../core/game.js';
import { mapValues, own } from '../../../core/records.js';
import { firstRefusal, type Verdict } from '../../../core/refusal.js';
import { GMS_ONLY } from '../../../core/seat.js';
import type { Table } from '../../../core/table.js';
import { toneOf } from '../pack/band.js';
import type { Move } from '../pack/compile.js';
import { moveOf } from '../pack/library.js';
import { effectsIn } from '../pack/mentions.js';
import { moveOpposed } from './events.js';
import { type MoveFlow, targetsOf } from './flow.js';
import { bandReached } from './scope.js';

const isForTarget = ({ to }: Effect): boolean => [to].flat().includes('$target');

/** Whether the pack itself says what the move does to its target. */
export const isSelfContained = (move: Move): boolean => move.defends || effectsIn(move).some(isForTarget);

export function isHit(move: Move, flow: MoveFlow): boolean {
  const band = bandReached(move, flow);
  return !!band && toneOf(band, move.bands) !== 'bad';
}

/** The spell or the project that remembers the move's effects. */
export function entryOf(
  { recall }: Move,
  { recalled, declaration, ruling }: MoveFlow,
): NamedEntry | undefined {
  return recall?.effects && { list: recall.from, id: recalled?.id, declaration, ruling };
}

export function keepRuledEffects(table: Table, flow: MoveFlow): void {
  const entry = entryOf(moveOf(table, flow), flow);
  const { character, effects } = flow;
  if (entry && effects) keepEffects(table, { character, targets: targetsOf(flow), entry }, effects);
}

/** What a hit with this move would do, as far as the move knows. Effects that go into a thing made do not land. */
export function payloadOf(move: Move, flow: MoveFlow): Payload {
  const { effects: ruled, defences = [] } = flow;
  if (move.recall?.effects === 'kept') return { selfContained: true, defences };
  return { ruled, entry: entryOf(move, flow), selfContained: isSelfContained(move), defences };
}

/** Whether an open move is known to mean this target ill, and has yet to land. */
export function hasHarmToCome(reading: Reading, flow: MoveFlow, target: string): boolean {
  const move = moveOf(reading, flow);
  if (flow.roll && !isHit(move, flow)) return false;
  const bare = { name: flow.name, source: flow.character, blows: [], effects: [] };
  const effects = [
    ...withPayload(reading, bare, payloadOf(move, flow)).effects,
    ...(flow.roll ? [] : effectsIn(move).filter(isForTarget)),
  ];
  return effects.length > 0 && meansIll(reading, { ...bare, effects }, target);
}

/** A hit's effects, where no fight is waiting to land them with its intent. */
export function landOwnHit(table: Table, flow: MoveFlow): void {
  const move = moveOf(table, flow);
  if (hostsOf(table).some((host) => host.waitsFor(table.state, flow.id))) return;
  const { character: source } = flow;
  const attack = { name: flow.name, source, blows: blowsAt(targetsOf(flow), source), effects: [] };
  if (isHit(move, flow)) landHit(table, attack, payloadOf(move, flow));
}

/** The table reads the cause of a wound, so a hidden dealer goes unnamed. */
function dealerName({ state }: Reading, dealer: string): string {
  const sheet = own(state.characters, dealer);
  return sheet && !sheet.hidden ? sheet.name : 'Someone';
}

/** Its cause is the move, even where an option that was picked holds the effects. */
function strike(table: Table, flow: MoveFlow, target: string, effects: Effect[], { scope }: Cause): void {
  const { character: source, within, defences = [] } = flowOf(table.state, 'move', flow.id);
  const blows = blowsAt([target], source);
  const landing = landAttack(table, {
    name: `${dealerName(table, source)}'s ${flow.name}`,
    source,
    blows,
    effects,
    defences,
    within,
    scope,
  });
  const others = defences.filter(({ protects }) => protects !== target);
  const met = landing.defences.map((raised) => ({ ...raised, met: true }));
  if (met.length > 0) table.record(moveOpposed, { defences: [...others, ...met] }, GMS_ONLY);
}

/** In a blow that comes back, the move's target is the actor, and its maker the target. */
const turnedRound = (written: unknown): unknown =>
  typeof written === 'string'
    ? written.replace(/\$(actor|target)\b/g, (who) => (who === '$actor' ? '$target' : '$actor'))
    : written;

/** The target's own blow at whoever made the move. Only a defence that waits for any attack can meet it. */
function strikeBack(table: Table, flow: MoveFlow, target: string, effects: Effect[], cause: Cause): void {
  const { to = [], scope } = cause;
  const name = `${dealerName(table, target)} strikes back`;
  const blows = effects
    .filter((effect) => applies(table, effect, scope?.() ?? {}))
    .map(({ when, unless, ...effect }) => ({
      ...mapValues(effect, turnedRound),
      type: effect.type,
      from: target,
    }));
  const { within } = flow;
  landAttack(table, { name, source: target, blows: blowsAt(to, target), effects: blows, within, scope });
}

const strikeOf = (effect: Effect): typeof strike | undefined =>
  isForTarget(effect) ? strike : effect.from === '$target' && !effect.to ? strikeBack : undefined;

/**
 * Applies a pack's effects in order. Those that pass between the move's maker and its target can be defended. Only
 * the `demanded` ones can refuse.
 */
export function applyMoveEffects(
  table: Table,
  flow: MoveFlow,
  effects: readonly Effect[],
  cause: Cause,
  demanded: readonly Effect[] = [],
): Verdict {
  const target = moveOf(table, flow).defends ? undefined : flow.target;
  const isDemanded = (effect: Effect): boolean => demanded.includes(effect);
  return firstRefusal(runsOf(effects, strikeOf), ([land, run]) => {
    if (target !== undefined && land) {
      const refusal = refuseEffects(table, run.filter(isDemanded), cause);
      if (!refusal) land(table, flow, target, run, cause);
      return refusal;
    }
    return firstRefusal(runsOf(run, isDemanded), ([mayRefuse, part]) => {
      if (mayRefuse) return demandEffects(table, part, cause);
      applyEffects(table, part, cause);
      return undefined;
    });
  });
}

/** Splits a list wherever the key of its items changes. */
function runsOf<T, Key>(items: readonly T[], keyOf: (item: T) => Key): [Key, T[]][] {
  const runs: [Key, T[]][] = [];
  for (const item of items) {
    const [key, run] = runs.at(-1) ?? [];
    if (run && key === keyOf(item)) run.push(item);
    else runs.push([keyOf(item), [item]]);
  }
  return runs;
}
