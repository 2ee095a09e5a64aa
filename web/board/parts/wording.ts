import type { State } from 'tablelog/client';
import { inWords, signed } from '../../ui/words';
import { entryOf, type Mark, type Sheet } from './shapes';

/** A key or an id by its name in the rules, or else spelled out. */
export const termIn = (terms: Readonly<Record<string, string>>, key: string): string =>
  entryOf(terms, key) ?? inWords(key);

/** A change under its label, or nothing if there is nothing to tell. */
export const told = (label: string, text: string | undefined): string | undefined =>
  text && `${label}: ${text}`;

export const nameOf = (state: State, id: string): string =>
  entryOf(state.characters, id)?.name ?? inWords(id);

/** Those who were added by count are numbered after one name. */
const groupName = ({ name }: Sheet): string => name.replace(/ \d+$/, '');

/** Characters with three or more of one group run together, as in "Raider ×6". */
export function crowdsOf(state: State, ids: readonly string[]): { name: string; ids: string[] }[] {
  const crowds = Map.groupBy(ids, (id) => {
    const sheet = entryOf(state.characters, id);
    return sheet?.group ? `${groupName(sheet)} ×` : id;
  });
  return [...crowds].flatMap(([name, members]) =>
    members.length > 2
      ? [{ name: `${name}${members.length}`, ids: members }]
      : members.map((id) => ({ name: nameOf(state, id), ids: [id] })),
  );
}

/** The groups that have more than one member among these, each named for all of them, as in "Every Raider". */
export function groupsAmong(state: State, ids: readonly string[]): { name: string; ids: string[] }[] {
  const sheets = ids.flatMap((id) => entryOf(state.characters, id) ?? []);
  return [...Map.groupBy(sheets, ({ group }) => group)].flatMap(([group, members]) => {
    if (!group || members.length < 2) return [];
    const [name, ...others] = new Set(members.map(groupName));
    return {
      name: others.length > 0 ? `All of ${inWords(group)}` : `Every ${name}`,
      ids: members.map(({ id }) => id),
    };
  });
}

export function namesOf(state: State, ids: readonly string[]): string {
  return crowdsOf(state, ids)
    .map(({ name }) => name)
    .join(', ');
}

export function untilText(until: Mark['until']): string {
  return until === 'cleared' ? 'until cleared' : `until the ${until} ends`;
}

export interface Bonus {
  value: number;
  name?: string | undefined;
  move?: string | undefined;
  attribute?: string | undefined;
  against?: string | undefined;
  only?: string | undefined;
}

/** Forward or an ongoing modifier, with what it is kept for. With no state, a character goes by its id. */
export function bonusText(bonus: Bonus, state?: State): string {
  const { value, name = 'Forward', move, attribute, against, only } = bonus;
  const foe = against ? ` against ${state ? nameOf(state, against) : inWords(against)}` : '';
  const rolls = [move, attribute].flatMap((word) => (word ? ` to ${inWords(word)}` : [])).join('');
  return `${signed(value)} ${name}${rolls}${foe}${only ? ` when ${inWords(only).toLowerCase()}` : ''}`;
}
