import { z } from 'zod';
import { effectSchema, effectsField } from '../../core/effect.js';
import { nameField } from '../../core/fields.js';
import { invalidAt, type Path } from '../../core/parse.js';
import { Refusal } from '../../core/refusal.js';
import type { Colour } from './cards.js';
import { costField, costOf, costText, readCost } from './cost.js';

/** What a permanent can give, written as a cost is. */
export const yields = { sacrificeFor: z.string().optional(), tapFor: z.string().optional() };

export const spellSchema = z.strictObject({
  name: z.string(),
  cost: z.string(),
  permanent: z.boolean(),
  ...yields,
  effects: z.array(effectSchema).optional(),
});
export type Spell = z.output<typeof spellSchema>;

export const yieldFields = {
  sacrificeFor: costField.optional().describe('The mana that giving it up makes.'),
  tapFor: costField.optional().describe('The mana that it can make once a round.'),
};

const ours = {
  name: nameField,
  permanent: z.boolean().optional(),
  ...yieldFields,
  effects: effectsField.optional(),
};

const scryfallCard = z.looseObject({
  ...ours,
  type_line: nameField.meta({ title: 'Type line' }),
  mana_cost: z.string().max(200).optional().meta({ title: 'Mana cost' }),
  card_faces: z.array(z.unknown()).optional().meta({ title: 'Card faces' }),
});

export const spellField = z.union([
  z.strictObject({ ...ours, cost: costField }).meta({ title: 'A spell' }),
  scryfallCard.meta({ title: 'A Scryfall card' }),
]);

const PERMANENT_TYPE = /\b(creature|enchantment|artifact|planeswalker|battle)\b/i;

function readYield(typed: string | number | undefined, path: Path): string | undefined | Refusal {
  const mana = typed === undefined ? undefined : readCost(typed, path);
  if (!mana || mana instanceof Refusal) return mana;
  return mana.xs > 0
    ? invalidAt(path, 'the symbol "X" is not supported in what a permanent makes')
    : costText(mana);
}

export function readYields(
  typed: { sacrificeFor?: string | number; tapFor?: string | number },
  path: Path,
): Pick<Spell, keyof typeof yields> | Refusal {
  const sacrificeFor = readYield(typed.sacrificeFor, [...path, 'sacrificeFor']);
  if (sacrificeFor instanceof Refusal) return sacrificeFor;
  const tapFor = readYield(typed.tapFor, [...path, 'tapFor']);
  return tapFor instanceof Refusal ? tapFor : { sacrificeFor, tapFor };
}

const isCard = (typed: z.output<typeof spellField>): typed is z.output<typeof scryfallCard> =>
  'type_line' in typed;

export function readSpell(typed: z.output<typeof spellField>, path: Path): Spell | Refusal {
  if (isCard(typed) && typed.card_faces)
    return invalidAt([...path, 'card_faces'], 'holds several spells; give one of these faces instead');
  const cost = isCard(typed)
    ? readCost(typed.mana_cost ?? '', [...path, 'mana_cost'])
    : readCost(typed.cost, [...path, 'cost']);
  if (cost instanceof Refusal) return cost;
  const made = readYields(typed, path);
  if (made instanceof Refusal) return made;
  const stays = isCard(typed)
    ? PERMANENT_TYPE.test(typed.type_line)
    : (made.sacrificeFor ?? made.tapFor) !== undefined;
  return {
    name: typed.name,
    cost: costText(cost),
    permanent: typed.permanent ?? stays,
    ...made,
    effects: typed.effects,
  };
}

/** A number in what a permanent makes is so much colourless mana. */
export function manaOf(written: string | undefined): Colour[] {
  const { generic, colours } = costOf(written ?? '0');
  return [...colours, ...Array<Colour>(generic).fill('C')];
}
