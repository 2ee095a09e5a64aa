import type { State } from 'tablelog/client';
import { inWords } from '../parts/words';
import { CODED_FIELDS, labelOf } from './wording';

/** What the table calls the commands that a refusal points to. Any other goes by its verb. */
const COMMANDS: Record<string, string | undefined> = {
  'character.change': 'Change a sheet',
  'combat.add': 'Bring someone into the fight',
  'combat.breakTie': 'Rule on the tie',
  'downtime.end': 'End downtime',
  'downtime.start': 'Begin downtime',
  'essence.add': 'Bring someone into the battle',
  'essence.endAction': 'End the Action',
};

const LEADING_PATH = /^[a-z][\w.[\]-]*(?=: )/;
const DOTTED = /\b(?:campaign|character|combat|downtime|essence|glyph|item|mana|move|pack)\.([a-z]\w+)/g;
const CODED = new RegExp(`\\b(?:${CODED_FIELDS.join('|')})\\b`, 'g');

function pathText(path: string): string {
  return (path.match(/[\w-]+/g) ?? [])
    .filter((step) => step !== 'declaration')
    .map((step) => (/^\d+$/.test(step) ? `no. ${Number(step) + 1}` : labelOf('', step)))
    .join(', ');
}

function namesIn({ characters, flows }: Pick<State, 'characters' | 'flows'>): Map<string, string> {
  const intents = Object.values(flows).flatMap((flow) =>
    flow.kind === 'combat' ? Object.entries(flow.intents) : [],
  );
  return new Map([
    ...Object.values(characters).map(({ id, name }) => [id, name] as const),
    ...intents.map(([id, { text }]) => [id, text] as const),
  ]);
}

/** The server words a refusal for programs. Here its paths, fields, commands and ids are in the table's words. */
export function refusalText(detail: string, state: Pick<State, 'characters' | 'flows'>): string {
  const names = namesIn(state);
  return detail
    .replace(LEADING_PATH, pathText)
    .replace(DOTTED, (type, verb: string) => `“${COMMANDS[type] ?? inWords(verb)}”`)
    .replace(CODED, (field) => `“${labelOf('', field)}”`)
    .replace(/ with true\.$/, '.')
    .replace(/"([\w-]+)"/g, (_, id: string) => `"${names.get(id) ?? id}"`);
}
