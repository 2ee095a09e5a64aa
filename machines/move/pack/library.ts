import type { Reading } from '../../core/game.js';
import { notFound, Refusal } from '../../core/refusal.js';
import type { PinnedPack } from '../../core/state.js';
import { quoted, whatWouldWork } from '../../core/words.js';
import { compilePack, type Move, type Pack } from './compile.js';

declare module '../../core/game.js' {
  interface Rules {
    builtInPacks: readonly Pack[];
  }
}

/** For a pack that was checked before it came here: one that ships, or one in a log. */
export function trustedPack(source: unknown): Pack {
  const pack = compilePack(source);
  if (pack instanceof Refusal) throw new Error(`A pack cannot be read: ${pack.detail}`);
  return pack;
}

/** Keyed by the pin, so a compiled pack lives as long as some state holds it. */
const compiled = new WeakMap<PinnedPack, Pack>();

function packOf({ rules }: Reading, pin: PinnedPack): Pack {
  const pack =
    pin.source === undefined
      ? rules.builtInPacks.find(({ id, version }) => id === pin.id && version === pin.version)
      : (compiled.get(pin) ?? trustedPack(JSON.parse(pin.source)));
  if (!pack) throw new Error(`This release has no version ${pin.version} of the pack "${pin.id}".`);
  compiled.set(pin, pack);
  return pack;
}

/** The moves that can be declared. A later pack's move replaces an earlier one of the same id. */
export function movesOf(reading: Reading): Move[] {
  const moves = reading.state.packs.flatMap((pin) => packOf(reading, pin).moves);
  return [...new Map(moves.map((move) => [move.id, move])).values()];
}

export function findMove(reading: Reading, id: string): Move | Refusal {
  const moves = movesOf(reading);
  const known = moves.map((move) => move.id);
  return (
    moves.find((move) => move.id === id) ??
    notFound(`There is no move ${quoted(id)}. ${whatWouldWork(id, known)}`)
  );
}

/** The move that a flow runs, from the version of the pack that it began on. */
export function moveOf(reading: Reading, flow: { machine: string; pack: Move['pack'] }): Move {
  const pin = reading.state.packs.find(
    ({ id, version }) => id === flow.pack.id && version === flow.pack.version,
  );
  const move = pin && packOf(reading, pin).moves.find(({ id }) => id === flow.machine);
  if (!move) throw new Error(`The pack "${flow.pack.id}" has no move "${flow.machine}".`);
  return move;
}
