import type { Reading, Rules } from '../../../core/game.js';
import { notFound, Refusal } from '../../../core/refusal.js';
import type { PinnedPack } from '../../../core/state.js';
import { quoted, whatWouldWork } from '../../../core/words.js';
import { alteredBy } from './alter.js';
import { compileStored, type Move, type Pack, type PackVersion } from './compile.js';

declare module '../../../core/game.js' {
  interface Rules {
    builtInPacks: readonly Pack[];
  }
}

declare module '../../../core/state.js' {
  interface State {
    /** Versions that are out of play, kept for the flows that began on them. */
    retiredPacks?: PinnedPack[];
  }
}

/** For a pack that was checked before it came here: one that ships, or one in a log. */
export function trustedPack(source: unknown): Pack {
  const pack = compileStored(source);
  if (pack instanceof Refusal) throw new Error(`A pack cannot be read: ${pack.detail}`);
  return pack;
}

/** Keyed by the pin, so a compiled pack lives as long as some state holds it. */
const compiled = new WeakMap<PinnedPack, Pack>();

export function packOf(rules: Rules, pin: PinnedPack): Pack {
  const pack =
    pin.source === undefined
      ? rules.builtInPacks.find(({ id, version }) => id === pin.id && version === pin.version)
      : (compiled.get(pin) ?? trustedPack(JSON.parse(pin.source)));
  if (!pack) throw new Error(`This release has no version ${pin.version} of the pack "${pin.id}".`);
  compiled.set(pin, pack);
  return pack;
}

export function packsOf(reading: Reading): Pack[] {
  return reading.state.packs.map((pin) => packOf(reading.rules, pin));
}

const inPlay = new WeakMap<readonly PinnedPack[], Move[]>();

/** The moves that can be declared. A later pack's move replaces an earlier one of the same id. */
export function movesOf(reading: Reading): readonly Move[] {
  const known = inPlay.get(reading.state.packs);
  if (known) return known;
  const packs = packsOf(reading);
  const byId = new Map(packs.flatMap((pack) => pack.moves).map((move) => [move.id, move]));
  const moves = [...byId.values()].map((move) => packs.reduce(alteredBy, move));
  inPlay.set(reading.state.packs, moves);
  return moves;
}

export function findMove(reading: Reading, id: string): Move | Refusal {
  const moves = movesOf(reading);
  return (
    moves.find((move) => move.id === id) ??
    notFound(
      `There is no move ${quoted(id)}. ${whatWouldWork(
        id,
        moves.map((move) => move.id),
      )}`,
    )
  );
}

function pinnedPack(reading: Reading, { id, version }: PackVersion): Pack {
  const { packs, retiredPacks = [] } = reading.state;
  const isIt = (pin: PinnedPack): boolean => pin.id === id && pin.version === version;
  const pin = packs.find(isIt) ?? retiredPacks.find(isIt);
  if (!pin) throw new Error(`The campaign has no version ${version} of the pack "${id}".`);
  return packOf(reading.rules, pin);
}

/** The move that a flow runs, from the versions of the packs that it began on. */
export function moveOf(
  reading: Reading,
  flow: { machine: string; pack: PackVersion; alteredBy?: PackVersion[] },
): Move {
  const move = pinnedPack(reading, flow.pack).moves.find(({ id }) => id === flow.machine);
  if (!move) throw new Error(`The pack "${flow.pack.id}" has no move "${flow.machine}".`);
  return flow.alteredBy?.map((version) => pinnedPack(reading, version)).reduce(alteredBy, move) ?? move;
}
