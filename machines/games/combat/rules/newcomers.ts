import type { Moment } from '../../../core/game.js';
import { againstRules, allOrRefusal, Refusal } from '../../../core/refusal.js';
import { findSheets, knownSheets, type Sheet } from '../../../core/sheet.js';
import type { Warning } from '../../../core/warning.js';
import { listed, sameWords, withoutNumber } from '../../../core/words.js';
import { fightOf } from '../state/intents.js';

/** The members of a group that is called as a lone character is. Whichever came first has the id that a GM would guess. */
function namesakesOf(moment: Moment, { name, group }: Sheet): Sheet[] {
  if (group !== undefined) return [];
  return knownSheets(moment).filter(
    (other) => other.group !== undefined && sameWords(withoutNumber(other.name), name),
  );
}

/** Of a group, those who are in no fight yet. A character who has the group's id or name does not keep them out. */
function findFree(moment: Moment, name: string): Sheet[] | Refusal {
  const named = findSheets(moment, name);
  if (named instanceof Refusal) return named;
  const isFree = ({ id }: Sheet): boolean => !fightOf(moment.state, id);
  const free = [...named, ...knownSheets(moment).filter(({ group }) => group === name)].filter(isFree);
  if (free.length > 0) return free;
  const namesakes = named.flatMap((sheet) => namesakesOf(moment, sheet)).filter(isFree);
  return namesakes.length > 0 ? namesakes : named;
}

/** Those whom these ids of characters and groups would bring into a fight. */
export function findNewcomers(moment: Moment, names: readonly string[]): Sheet[] | Refusal {
  const named = allOrRefusal(names, (name) => findFree(moment, name));
  if (named instanceof Refusal) return named;
  return allOrRefusal([...new Set(named.flat())], (sheet) => {
    const other = fightOf(moment.state, sheet.id);
    return other
      ? againstRules(`${sheet.name} is in "${other.id}" already, and can be in one fight at a time.`)
      : sheet;
  });
}

/** Where a lone character joins, and a group of the same name, which may have been meant, does not. */
export function groupsLeftOut(moment: Moment, joining: readonly Sheet[]): Warning[] {
  return joining.flatMap((sheet) => {
    const namesakes = namesakesOf(moment, sheet);
    const group = namesakes[0]?.group;
    const isIn = ({ id }: Sheet): boolean =>
      joining.some((other) => other.id === id) || !!fightOf(moment.state, id);
    if (group === undefined || namesakes.some(isIn)) return [];
    const names = listed(namesakes.slice(0, 5).map(({ name }) => name));
    const message = `${sheet.hidden ? 'The hidden ' : ''}${sheet.name} joins alone. The group of that name, with ${names}, is not in the fight.`;
    return { code: 'group-left-out', message, path: 'combatants', nearest: group };
  });
}
