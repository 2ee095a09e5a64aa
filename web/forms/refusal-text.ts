import type { State } from 'tablelog/client';
import { encounterOf } from '../board/encounters';
import { GAMES } from '../board/games';
import { habitsOf } from '../board/habits';
import { inWords } from '../ui/words';
import type { Shape } from './shape/shape';

const NOUNS = ['campaign', 'character', 'downtime', 'item', 'pack', ...GAMES.map(({ noun }) => noun)];

export const LEADING_PATH = /^[a-z][\w.[\]-]*(?=: )/;
const DOTTED = new RegExp(`\\b(?:${NOUNS.join('|')})\\.([a-z]\\w+)`, 'g');
/** A key that no one would take for a word. A name may look the same, so it must also be a field's. */
const CODED = /\b[a-z]+[A-Z_]\w+\b/g;

function labelsIn({ properties = {}, items, variants = [] }: Partial<Shape>): [string, string][] {
  const inner = [...Object.values(properties), ...variants, ...(items ? [items] : [])];
  return [
    ...inner.flatMap(labelsIn),
    ...Object.entries(properties).map(([field, { title }]): [string, string] => [field, title]),
  ];
}

function pathText(path: string, labels: Map<string, string>): string {
  return (path.match(/[\w-]+/g) ?? [])
    .filter((step) => step !== 'declaration')
    .map((step) => (/^\d+$/.test(step) ? `no. ${Number(step) + 1}` : (labels.get(step) ?? inWords(step))))
    .join(', ');
}

function namesIn({ characters, flows }: Pick<State, 'characters' | 'flows'>): Map<string, string> {
  return new Map([
    ...Object.values(characters).map(({ id, name }) => [id, name] as const),
    ...Object.values(flows).flatMap((flow) => encounterOf(flow)?.namesIn?.(flow) ?? []),
  ]);
}

/** The server words a refusal for programs. Here its paths, fields, commands and ids are in the table's words. */
export function refusalText(
  detail: string,
  state: Pick<State, 'characters' | 'flows'>,
  form: Partial<Shape> = {},
): string {
  const [names, labels] = [namesIn(state), new Map(labelsIn(form))];
  return detail
    .replace(LEADING_PATH, (path) => pathText(path, labels))
    .replace(DOTTED, (type, verb: string) => `“${habitsOf(type).mention ?? inWords(verb)}”`)
    .replace(/\b(?:resources|attributes)\.[\w-]+ is\b/g, 'the sheet has')
    .replace(/\bdeclaration\.(\w+)/g, (_, field: string) => `“${labels.get(field) ?? inWords(field)}”`)
    .replace(CODED, (field) => (labels.has(field) ? `“${labels.get(field) ?? ''}”` : field))
    .replace(/( with true|: send \w+: false)\.$/, '.')
    .replace(/"([\w-]+)"/g, (_, id: string) => `"${names.get(id) ?? id}"`);
}
