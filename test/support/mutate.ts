import fc from 'fast-check';

// Loose on purpose: a mutant has no shape to rely on.
type Json = ReturnType<typeof JSON.parse>;

const NUMBERS = [0, -1, 1, 2, 3, 7, 0.5, 100, 201, 1e6, -1e6, 1e6 + 1, 2 ** 31, 2 ** 53 - 1, 1e300];
const INHERITED = ['constructor', '__proto__', 'toString', 'length'];
const TEXTS = [
  ...INHERITED,
  ...['', ' ', '0', '-1', '..', 'a.b', '\0', '\ud83c', '🎲', 'a\nb', '"<&\\>%', '$', '$self', '{', '{a.b}'],
  ...[64, 65, 200, 201, 20_000].map((length) => 'x'.repeat(length)),
];
const nested = (levels: number): unknown => (levels === 0 ? 1 : [nested(levels - 1)]);
const SHAPES = [null, true, false, [], {}, [null], [[]], [{}], { type: 'constructor' }, nested(40)];
const ODDITIES = [...NUMBERS, ...TEXTS, ...SHAPES];

interface Spot {
  holder: Json;
  key: string;
  /** The key of the field that it is, or is an item of. */
  name: string;
}

function spotsIn(holder: Json, within = ''): Spot[] {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.keys(holder).flatMap((key) => {
    const name = Array.isArray(holder) ? `${within}[]` : key;
    return [{ holder, key, name }, ...spotsIn(holder[key], name)];
  });
}

const pick = <Item>(items: readonly Item[], index: number) => items[index % items.length];

/** As JSON.parse does it, so that `__proto__` is a key like any other. */
function put(holder: Json, key: string, value: unknown) {
  const field = { value: structuredClone(value), enumerable: true, writable: true, configurable: true };
  Object.defineProperty(holder, Array.isArray(holder) && !(+key >= 0) ? holder.length : key, field);
}

function remove({ holder, key }: Spot) {
  if (Array.isArray(holder)) holder.splice(+key, 1);
  else Reflect.deleteProperty(holder, key);
}

function oddOfItsKind(value: unknown, choice: number) {
  if (typeof value === 'number') return pick([value - 1, value + 1, -value, ...NUMBERS], choice);
  if (typeof value === 'string') return pick(TEXTS, choice);
  if (typeof value === 'boolean') return !value;
  if (!Array.isArray(value)) return {};
  const repeated = (length: number) => Array(length).fill(value[0] ?? 1);
  return pick([[], value.toReversed(), [...value, ...value], repeated(40), repeated(201)], choice);
}

/** `kin` are the places of the same name in good inputs. What comes from there gets past a schema. */
const WAYS = {
  replace: ({ holder, key }, choice) => put(holder, key, pick(ODDITIES, choice)),
  stretch: ({ holder, key }, choice) => put(holder, key, oddOfItsKind(holder[key], choice)),
  remove,
  rename(spot, choice) {
    const value = spot.holder[spot.key];
    remove(spot);
    put(spot.holder, pick([...INHERITED, '', 'other'], choice), value);
  },
  swap({ holder, key }, choice, kin) {
    const donor = pick(kin, choice);
    if (donor) put(holder, key, donor.holder[donor.key]);
  },
  graft({ holder }, choice, kin) {
    const donor = pick(kin, choice)?.holder ?? {};
    const lacking = Object.keys(donor).filter((key) => !(key in holder));
    const key = pick(lacking, choice >> 8);
    if (key) put(holder, Array.isArray(holder) ? String(holder.length) : key, donor[key]);
  },
} satisfies Record<string, (spot: Spot, choice: number, kin: Spot[]) => void>;

/** Spread evenly: fast-check's own leaning to small numbers would keep to the first few fields. */
export const anyIndex = fc.noBias(fc.nat());

export const anyOf = <Item>(items: readonly Item[]) => anyIndex.map((index) => pick(items, index));

const mutation = fc.record({
  way: anyOf<keyof typeof WAYS>([
    'replace',
    'stretch',
    'stretch',
    'remove',
    'rename',
    'swap',
    'swap',
    'graft',
  ]),
  place: anyIndex,
  choice: anyIndex,
});

export const mutations = fc.oneof(
  { weight: 2, arbitrary: fc.tuple(mutation) },
  { weight: 1, arbitrary: fc.array(mutation, { minLength: 2, maxLength: 3 }) },
);
export type Mutations = typeof mutations extends fc.Arbitrary<infer Value> ? Value : never;

/** Gives a function that changes a copy of a JSON value, at times with parts of these good ones. */
export function mutatorOf(donors: unknown[]) {
  const kin = new Map<string, Spot[]>();
  for (const spot of donors.flatMap((donor) => spotsIn(donor))) {
    if (!kin.has(spot.name)) kin.set(spot.name, []);
    kin.get(spot.name)!.push(spot);
  }
  return (original: unknown, changes: Mutations): Json => {
    const mutant = JSON.parse(JSON.stringify(original));
    for (const { way, place, choice } of changes) {
      const spot = pick(spotsIn(mutant), place);
      if (spot) WAYS[way](spot, choice, kin.get(spot.name) ?? []);
    }
    return mutant;
  };
}

const MARKS = [
  '',
  '\n',
  '\t',
  '\0',
  '\xff',
  '"',
  "'",
  '\\',
  '[',
  '{',
  '}',
  ': ',
  '- ',
  '&a ',
  '*a',
  '!!set ',
  '? ',
];

/** Harm to a file's bytes, below its syntax. */
export const damage = fc.record({
  place: anyIndex,
  lost: anyOf([0, 1, 5, 200, Infinity]),
  mark: anyOf(MARKS),
});
export type Damage = typeof damage extends fc.Arbitrary<infer Value> ? Value : never;

export function damaged(text: string, { place, lost, mark }: Damage) {
  const bytes = Buffer.from(text);
  const at = place % (bytes.length + 1);
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(mark, 'latin1'), bytes.subarray(at + lost)]);
}
