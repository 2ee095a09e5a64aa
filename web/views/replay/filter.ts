import { tableOf } from '../../board/games';

export interface Filter {
  session?: number;
  character?: string;
  kind?: string;
  search?: string;
}

/** Event types, or their first words, with what the table calls them. */
export const KINDS = {
  note: 'Notes',
  clock: 'Clocks',
  'dice.rolled': 'Rolls',
  ...tableOf(({ topics }) => topics),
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
