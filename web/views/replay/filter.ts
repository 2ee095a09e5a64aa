export interface Filter {
  session?: number;
  character?: string;
  kind?: string;
  search?: string;
}

/** Event types, or their first words, with what the table calls them. */
export const KINDS = {
  note: 'Notes',
  'dice.rolled': 'Rolls',
  move: 'Moves',
  combat: 'Fights',
  essence: 'Essence battles',
  mana: 'Mana Decks',
  ticks: 'Mana Track',
  pattern: 'Patterns',
  glyph: 'Glyphs',
  project: 'Projects',
  wounds: 'Wounds',
  condition: 'Conditions',
  item: 'Items',
  character: 'Characters',
  scene: 'Scenes',
  history: 'Rewinds',
};

export function isFiltering(filter: Filter): boolean {
  return Object.values(filter).some((part) => part !== undefined);
}
