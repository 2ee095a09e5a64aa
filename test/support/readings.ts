import { designWith, readingOf } from '../../machines/analysis/design.js';
import { pinOf } from '../../machines/campaign/commands/packs.js';
import { Refusal } from '../../machines/core/refusal.js';
import { rules } from './rules.js';

export function answered<T>(answer: T | Refusal): T {
  if (answer instanceof Refusal) throw new Error(answer.detail);
  return answer;
}

/** The built-in packs, with these on top. */
export const readingWith = (...packs: object[]) =>
  readingOf(
    rules,
    designWith(
      rules,
      packs.map((pack) => answered(pinOf(rules, { ...pack }, []))),
    ),
  );

/** A pack with the one move `mine`, whose bands do nothing but what is given. */
export const packWith = (outcomes: Record<string, object>, move: object = {}) => ({
  id: 'own',
  version: 1,
  name: 'Own',
  moves: [
    {
      id: 'mine',
      name: 'Mine',
      outcomes: Object.fromEntries(
        ['strong', 'mixed', 'miss'].map((band) => [band, { text: 'So it goes.', ...outcomes[band] }]),
      ),
      ...move,
    },
  ],
});

export const option = (id: string, effects: object[] = [], more: object = {}) => ({
  id,
  title: id,
  effects,
  ...more,
});

export const choice = (id: string, options: object[], more: object = {}) => ({
  type: 'choose',
  id,
  title: id,
  options,
  ...more,
});
