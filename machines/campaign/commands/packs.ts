import { z } from 'zod';
import { defineCommand } from '../core/command.js';
import { defineEvent } from '../core/event.js';
import { choiceField, idField } from '../core/fields.js';
import { flowsOf } from '../core/flow.js';
import type { Game, Rules } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { invalidAt, type Path } from '../core/parse.js';
import { againstRules, notFound, Refusal, type Verdict } from '../core/refusal.js';
import { GM } from '../core/seat.js';
import { type PinnedPack, pinnedPackSchema, type State } from '../core/state.js';
import { quoted, whatWouldWork } from '../core/words.js';
import { lintPack } from '../move/lint/lint.js';
import { type Fault, refusalOf } from '../move/pack/fault.js';
import { packOf } from '../move/pack/library.js';
import { idsOf } from '../move/pack/structure.js';

export const packField = z.union([idField, z.looseObject({})]);

/** The newest version of each built-in pack. */
export function builtInPins(rules: Rules): PinnedPack[] {
  const byAge = rules.builtInPacks.toSorted((a, b) => a.version - b.version);
  return [...new Map(byAge.map(({ id, version, name }) => [id, { id, version, name }])).values()];
}

/** A pack's faults on top of the packs `beneath`, and its pin if none is an error. */
export function reviewPack(
  rules: Rules,
  source: unknown,
  beneath: readonly PinnedPack[],
): { faults: Fault[]; pin?: PinnedPack } {
  const { faults, pack } = lintPack(
    rules,
    source,
    beneath.map((pin) => packOf(rules, pin)),
  );
  if (!pack) return { faults };
  const { id, version, name } = pack;
  return { faults, pin: { id, version, name, source: JSON.stringify(source) } };
}

/** Pins a pack that is given whole, or a built-in one by its id. */
export function pinOf(
  rules: Rules,
  given: string | object,
  path: Path,
  beneath: readonly PinnedPack[] = builtInPins(rules),
): PinnedPack | Refusal {
  if (typeof given === 'string') {
    const pins = builtInPins(rules);
    const help = whatWouldWork(given, idsOf(pins));
    return (
      pins.find(({ id }) => id === given) ??
      invalidAt(path, `${quoted(given)} is not a built-in pack. ${help}`)
    );
  }
  const { faults, pin } = reviewPack(rules, given, beneath);
  return pin ?? refusalOf(faults, path);
}

/** The packs `beneath` with these on top, each of which may name what those before it have. */
export function stackedPins(
  rules: Rules,
  given: readonly (string | object)[],
  beneath: PinnedPack[],
): PinnedPack[] | Refusal {
  let pins = beneath;
  for (const [index, pack] of given.entries()) {
    const pin = pinOf(rules, pack, ['packs', index], pins);
    if (pin instanceof Refusal) return pin;
    pins = joinedPins([...pins, pin]);
  }
  return pins;
}

/** A new version takes the old one's place in the order. */
export function joinedPins(pins: readonly PinnedPack[]): PinnedPack[] {
  return [...new Map(pins.map((pin) => [pin.id, pin])).values()];
}

export const everyPin = ({ packs, retiredPacks = [] }: State): PinnedPack[] => [...packs, ...retiredPacks];

/** What goes out of play is kept only while an open move began on it. */
function withPacks(state: State, packs: PinnedPack[]): State {
  const used = flowsOf(state, 'move').flatMap(({ pack, alteredBy = [] }) => [pack, ...alteredBy]);
  const retiredPacks = everyPin(state).filter(
    (pin) => !packs.includes(pin) && used.some(({ id, version }) => id === pin.id && version === pin.version),
  );
  return { ...state, packs, retiredPacks };
}

const packInstalled = defineEvent({
  type: 'pack.installed',
  data: pinnedPackSchema.shape,
  evolve: (state, pin) => withPacks(state, joinedPins([...state.packs, pin])),
  sentence: ({ name, version }) => `The table now plays with version ${version} of "${name}".`,
});

const packRemoved = defineEvent({
  type: 'pack.removed',
  data: { id: idField, name: z.string() },
  evolve: (state, removed) =>
    withPacks(
      state,
      state.packs.filter(({ id }) => id !== removed.id),
    ),
  sentence: ({ name }) => `The table puts "${name}" away.`,
});

function refuseOldVersion(state: State, { id, version }: PinnedPack): Verdict {
  const newest = Math.max(...everyPin(state).map((pin) => (pin.id === id ? pin.version : 0)));
  if (version > newest) return undefined;
  return againstRules(
    `The campaign has version ${newest} of "${id}", and a version never changes. Send it as version ${newest + 1}.`,
  );
}

function refuseTooMany(state: State): Verdict {
  if (everyPin(state).filter(({ source }) => source !== undefined).length <= LIMITS.packs) return undefined;
  return againstRules(
    `A campaign holds at most ${LIMITS.packs} packs of its own, with the old versions that open moves use. Remove one, or finish those moves.`,
  );
}

const install = defineCommand({
  type: 'pack.install',
  summary: 'Play with a pack, or with its new version. Open moves finish on the version that they began on.',
  by: 'gm',
  fields: { pack: packField.describe('A whole pack, or the id of a built-in one.') },
  decide(table, { pack }) {
    const pin = pinOf(table.rules, pack, ['pack'], table.state.packs);
    if (pin instanceof Refusal) return pin;
    const refusal = refuseOldVersion(table.state, pin);
    if (!refusal) table.record(packInstalled, pin);
    return refusal ?? refuseTooMany(table.state);
  },
  // A pack is a file to upload, which no form could ask for. Only the built-in ones can be offered.
  propose: ({ rules }) =>
    builtInPins(rules).map(({ id, name }) => ({ for: GM, title: `Play with ${name}`, fixed: { pack: id } })),
});

const remove = defineCommand({
  type: 'pack.remove',
  summary: 'Stop playing with a pack. Its open moves can still be finished.',
  by: 'gm',
  fields: { pack: idField },
  decide(table, { pack }) {
    const { packs } = table.state;
    const pin = packs.find(({ id }) => id === pack);
    if (!pin) return notFound(`No pack ${quoted(pack)} is in play. ${whatWouldWork(pack, idsOf(packs))}`);
    table.record(packRemoved, { id: pin.id, name: pin.name });
    return undefined;
  },
  propose: ({ state: { packs } }) => [
    {
      for: GM,
      title: 'Put a pack away',
      examples: packs.map(({ id }) => ({ pack: id })),
      narrow: () => ({ pack: choiceField(packs.map(({ id, name }) => ({ id, title: name }))) }),
    },
  ],
});

export const packs: Game = { commands: [install, remove], events: [packInstalled, packRemoved] };
