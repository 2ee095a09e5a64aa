import { threadsOf } from '../../../machines/analysis/recap/threads.js';
import { everyPin } from '../../../machines/campaign/commands/packs.js';
import type { Rulebook } from '../../../machines/campaign/rulebook.js';
import { foldedStateSchema } from '../../../machines/campaign/schemas.js';
import { stateFor } from '../../../machines/campaign/view.js';
import { LIMITS } from '../../../machines/core/limits.js';
import { invalidAt, parse } from '../../../machines/core/parse.js';
import { keepWhere, own } from '../../../machines/core/records.js';
import { firstRefusal, Refusal, type Verdict } from '../../../machines/core/refusal.js';
import type { Seat } from '../../../machines/core/seat.js';
import type { PinnedPack, State } from '../../../machines/core/state.js';
import { compilePack } from '../../../machines/games/moves/pack/compile.js';

const ONLOOKER: Seat = { id: 'onlooker', name: 'Onlooker', role: 'spectator', characters: [] };

/**
 * Refuses a state that no play could have left, or throws where it can't be shown. Every command's end
 * can be read and rewound to, so each is judged; only what has changed since `sound` is parsed again.
 */
export function refuseUnsound(rules: Rulebook, state: State, sound: State): Verdict {
  const changes = {
    ...state,
    characters: changed(state.characters, sound.characters),
    flows: changed(state.flows, sound.flows),
    seats: changed(state.seats, sound.seats),
  };
  const parsed = parse(foldedStateSchema, changes, ['state']);
  if (parsed instanceof Refusal) return parsed;
  const refusal =
    refuseOverLimit(state) ??
    refuseMisfiled(changes) ??
    refuseGmless(state) ??
    firstRefusal(everyPin(state), (pin, index) =>
      everyPin(sound).some((known) => samePin(known, pin)) ? undefined : refusePack(rules, pin, index),
    );
  if (refusal) return refusal;
  stateFor(ONLOOKER, state);
  // It follows each open flow to its move, its step and its characters.
  threadsOf({ rules, state });
  return undefined;
}

function changed<T>(now: Record<string, T>, before: Record<string, T>): Record<string, T> {
  return keepWhere(now, (value, id) => value !== own(before, id));
}

function refuseOverLimit(state: State): Verdict {
  const { characters, seats, flows } = state;
  const limits: [string, object, number][] = [
    ['characters', characters, LIMITS.characters],
    ['seats', seats, LIMITS.seats],
    ['flows', flows, LIMITS.allFlows],
    ['packs', everyPin(state).filter(({ source }) => source !== undefined), LIMITS.packs],
  ];
  return firstRefusal(limits, ([name, held, most]) =>
    Object.keys(held).length > most ? invalidAt(['state', name], `must hold at most ${most}`) : undefined,
  );
}

function refuseMisfiled({ characters, flows }: State): Verdict {
  const filed = [...Object.entries(characters), ...Object.entries(flows)];
  return firstRefusal(filed, ([key, { id }]) =>
    key === id ? undefined : invalidAt(['state'], `holds "${id}" under the id "${key}"`),
  );
}

function refuseGmless({ seats }: State): Verdict {
  const hasGm = Object.values(seats).some(({ role }) => role === 'gm');
  return hasGm ? undefined : invalidAt(['state', 'seats'], 'must hold a GM');
}

function samePin(a: PinnedPack, b: PinnedPack): boolean {
  return a.id === b.id && a.version === b.version && a.source === b.source;
}

function refusePack(rules: Rulebook, { id, version, source }: PinnedPack, index: number): Verdict {
  const path = ['state', 'packs', index];
  const packs = source === undefined ? rules.builtInPacks : [compilePack(JSON.parse(source), path)];
  const [first] = packs;
  if (first instanceof Refusal) return first;
  if (packs.some((pack) => !(pack instanceof Refusal) && pack.id === id && pack.version === version))
    return undefined;
  const lacking = source === undefined ? 'this release does not have' : 'its source is not';
  return invalidAt(path, `${lacking} version ${version} of the pack "${id}"`);
}
