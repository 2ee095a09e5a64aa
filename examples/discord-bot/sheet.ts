import { type Campaign, TablelogError } from 'tablelog/client';
import { plain } from './bot.js';

export async function characterCalled(
  seat: Campaign,
  typed: string | undefined,
): Promise<string | undefined> {
  if (typed === undefined) return undefined;
  const sheets = Object.values((await seat.state()).state.characters);
  const found = sheets.find(({ id, name }) => [id, name.toLowerCase()].includes(typed.trim().toLowerCase()));
  if (found) return found.id;
  throw new TablelogError(
    'not-found',
    `Nobody is called that. There are: ${sheets.map(({ name }) => name).join(', ') || 'none'}.`,
  );
}

const spaced = (key: string): string => key.replace(/[A-Z]/g, ' $&').toLowerCase();

/** It goes by the shape of a value, so it can show any game's sheet. What is empty gives nothing. */
function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : '';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  if (typeof value !== 'object' || value === null) return '';
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  if ('name' in value) return inWords(value.name);
  return Object.entries(value)
    .flatMap(([key, part]) => (inWords(part) ? `${spaced(key)} ${inWords(part)}` : []))
    .join(', ');
}

/** One sheet or, with none named, the seat's own. */
export async function sheetsOf(seat: Campaign, character: string | undefined): Promise<string> {
  const [{ characters: own }, { state }] = await Promise.all([seat.seat(), seat.state()]);
  const sheets = Object.values(state.characters).filter(({ id }) =>
    character ? id === character : own.includes(id),
  );
  const texts = sheets.flatMap(({ id, name, ...rest }) => {
    // A veiled sheet's numbers only stand in for the true ones.
    const shown =
      rest.hurt === undefined ? rest : { hurt: rest.hurt, down: rest.down, conditions: rest.conditions };
    const fields = Object.entries(shown).filter(
      ([key, value]) => inWords(value) && !state.unused?.fields.includes(key),
    );
    return [
      `**${plain(name)}**`,
      ...fields.map(([key, value]) => `${spaced(key)}: ${plain(inWords(value))}`),
    ];
  });
  return texts.join('\n') || 'You play nobody. Name a character, or propose one with /act.';
}
