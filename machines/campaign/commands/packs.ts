import { z } from 'zod';
import { CAMPAIGN } from '../../common/groups.js';
import { defineCommand, type Proposal } from '../../core/command.js';
import { defineEvent } from '../../core/event.js';
import { choiceField, idField } from '../../core/fields.js';
import { flowsOf } from '../../core/flow.js';
import type { Game, Rules } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { invalidAt, type Path, pathText } from '../../core/parse.js';
import { doing, type Plan, recording } from '../../core/plan.js';
import { againstRules, notFound, Refusal, type Verdict } from '../../core/refusal.js';
import { remembered } from '../../core/remembered.js';
import { GM } from '../../core/seat.js';
import { type PinnedPack, pinnedPackSchema, type State } from '../../core/state.js';
import { quoted, whatWouldWork } from '../../core/words.js';
import { lintPack } from '../../games/moves/lint/lint.js';
import { displacedBy } from '../../games/moves/pack/displaced.js';
import { type Fault, refusalOf } from '../../games/moves/pack/fault.js';
import { packOf, packsOf } from '../../games/moves/pack/library.js';
import { idsOf } from '../../games/moves/pack/structure.js';

export const packField = z.union([idField, z.looseObject({})]);

/** The newest version of each built-in pack. */
export const builtInPins = remembered((rules: Rules): PinnedPack[] => {
  const byAge = rules.builtInPacks.toSorted((a, b) => a.version - b.version);
  return [...new Map(byAge.map(({ id, version, name }) => [id, { id, version, name }])).values()];
});

export interface Review {
  faults: Fault[];
  pin?: PinnedPack;
}

declare module '../../core/game.js' {
  interface Rules {
    /** For a caller that runs `reviewPack` elsewhere: its results so far, by each pack's place in the command. */
    reviews?: ReadonlyMap<string, Review>;
  }
}

/** Not a judgement yet: review this pack, and decide again with the result among the rules' `reviews`. */
export class Unreviewed extends Refusal {
  constructor(
    readonly place: string,
    readonly source: object,
    readonly beneath: readonly PinnedPack[],
  ) {
    super('not-now', 'This command needs its pack reviewed.');
  }
}

/** A pack's faults on top of the packs `beneath`, and its pin if none is an error. */
export function reviewPack(rules: Rules, source: unknown, beneath: readonly PinnedPack[]): Review {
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
  const place = pathText(path);
  const review = rules.reviews ? rules.reviews.get(place) : reviewPack(rules, given, beneath);
  if (!review) return new Unreviewed(place, given, beneath);
  return review.pin ?? refusalOf(review.faults, path);
}

/** A new version takes the old one's place in the order. */
export function joinedPins(pins: readonly PinnedPack[]): PinnedPack[] {
  return [...new Map(pins.map((pin) => [pin.id, pin])).values()];
}

export const everyPin = ({ packs, retiredPacks = [] }: State): PinnedPack[] => [...packs, ...retiredPacks];

function hasOpenMove(state: State, pin: PinnedPack): boolean {
  const used = flowsOf(state, 'move').flatMap(({ pack, alteredBy = [] }) => [pack, ...alteredBy]);
  return used.some(({ id, version }) => id === pin.id && version === pin.version);
}

/** What goes out of play is kept only while an open move began on it. */
function withPacks(state: State, packs: PinnedPack[]): State {
  const retiredPacks = everyPin(state).filter((pin) => !packs.includes(pin) && hasOpenMove(state, pin));
  return { ...state, packs, retiredPacks };
}

const withInstalled = (state: State, pin: PinnedPack): State =>
  withPacks(state, joinedPins([...state.packs, pin]));

export const packInstalled = defineEvent({
  type: 'pack.installed',
  data: pinnedPackSchema.shape,
  evolve: withInstalled,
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

function refuseOldVersion(state: State, { id, version, source }: PinnedPack): Verdict {
  // A table's edit of a built-in pack is numbered on from the version that they copied, which may be an old one.
  const givesWay = (pin: PinnedPack): boolean =>
    source !== undefined && version > 1 && pin.source === undefined && !hasOpenMove(state, pin);
  const newest = Math.max(
    ...everyPin(state).map((pin) => (pin.id === id && !givesWay(pin) ? pin.version : 0)),
  );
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

/** A campaign's own pack under a built-in one's id is never offered up for it. */
function proposeBuiltIn({ packs: pins, flows }: State, { id, name, version }: PinnedPack): Proposal[] {
  const inPlay = pins.find((pin) => pin.id === id);
  if (inPlay?.source !== undefined || inPlay?.version === version) return [];
  const title = inPlay ? `Upgrade ${name} to version ${version}` : `Play with ${name}`;
  // It can wait for a lull in play.
  const suggested = !!inPlay && Object.keys(flows).length === 0;
  return [{ for: GM, title, suggested, fixed: { pack: id } }];
}

const installing = (pin: PinnedPack): Plan =>
  doing((table) => {
    const before = packsOf(table);
    table.record(packInstalled, pin);
    for (const { code, path, message } of displacedBy(pin.id, before, packsOf(table)))
      table.warn({ code, message, path: pathText(pin.source === undefined ? ['pack'] : ['pack', ...path]) });
  });

const install = defineCommand({
  type: 'pack.install',
  summary: 'Play with a pack, or with its new version. Open moves finish on the version that they began on.',
  by: 'gm',
  group: CAMPAIGN,
  fields: { pack: packField.describe('A whole pack, or the id of a built-in one.') },
  check({ rules, state }, { pack }) {
    const pin = pinOf(rules, pack, ['pack'], state.packs);
    if (pin instanceof Refusal) return pin;
    return refuseOldVersion(state, pin) ?? refuseTooMany(withInstalled(state, pin)) ?? installing(pin);
  },
  // A pack is a file to upload, which no form could ask for. Only the built-in ones can be offered.
  propose: ({ rules, state }) => builtInPins(rules).flatMap((newest) => proposeBuiltIn(state, newest)),
});

const remove = defineCommand({
  type: 'pack.remove',
  summary: 'Stop playing with a pack. Its open moves can still be finished.',
  by: 'gm',
  group: CAMPAIGN,
  fields: { pack: idField },
  check({ state: { packs } }, { pack }) {
    const pin = packs.find(({ id }) => id === pack);
    if (!pin) return notFound(`No pack ${quoted(pack)} is in play. ${whatWouldWork(pack, idsOf(packs))}`);
    return recording(packRemoved, { id: pin.id, name: pin.name });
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
