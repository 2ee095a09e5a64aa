import type { Action, Need, State, Waiting } from '../../client/index.js';
import { brief } from './reply.js';

type Sheet = State['characters'][string];

function sheetLine({ id, name, side, wounds, maxWounds, hurt, down, hidden, conditions }: Sheet): string {
  const harm = hurt === undefined ? `wounds ${wounds}${maxWounds ? `/${maxWounds}` : ''}` : hurt && 'hurt';
  const facts = [side, harm, down && 'down', hidden && 'hidden', ...conditions.map((mark) => mark.name)];
  return `- ${name} (${id}): ${facts.filter(Boolean).join(', ')}`;
}

export const under = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [`${heading}:`, ...lines] : [];

export function tableLines({ name, session, scene, characters, clocks = {}, flows }: State): string[] {
  return [
    `${name}: session ${session.number}, scene ${scene.number}`,
    ...under(
      'Scene marks',
      scene.marks.map((mark) => `- ${mark.name}`),
    ),
    ...under(
      'Under way',
      Object.values(flows).map(
        (flow) =>
          `- ${'name' in flow && flow.name ? `${flow.name} (${flow.id})` : flow.id}: ${flow.kind}, at ${flow.step}${'round' in flow ? `, round ${flow.round}` : ''}`,
      ),
    ),
    ...under(
      'Clocks',
      Object.values(clocks).map(
        (clock) =>
          `- ${clock.name} (${clock.id}): ${clock.filled}/${clock.segments}${clock.secret ? ', secret' : ''}`,
      ),
    ),
    ...under('Characters', Object.values(characters).map(sheetLine)),
  ];
}

export function waitingLine(waiting: readonly Waiting[]): string {
  const whom = [...new Set(waiting.map((wait) => wait.for))];
  return whom.length > 0 ? `The table waits on: ${whom.join(', ')}` : 'The table waits on nobody.';
}

function needLine({ path, title, kind, choices, value, optional, min, max, when }: Need): string {
  const terms = [
    kind,
    optional ? 'optional' : value === undefined && 'required',
    value !== undefined && `now ${brief(value)}`,
    min !== undefined && `min ${min}`,
    max !== undefined && `max ${max}`,
    when && `${when.requires ? 'needed ' : ''}if ${when.path} is ${when.is.join(' or ')}`,
  ];
  const picks = choices
    ?.map(({ id, title: words }) => (words.toLowerCase() === id ? id : `${id} (${words})`))
    .join(' | ');
  return `    ${path}: ${title} [${terms.filter(Boolean).join(', ')}]${picks ? ` ${picks}` : ''}`;
}

function actionLines({ id, title, waiting, description, needs = [] }: Action): string[] {
  const about = description ? ` — ${description.replaceAll('\n', '. ')}` : '';
  return [`- ${id} ${title}${waiting ? ' (waited on)' : ''}${about}`, ...needs.map(needLine)];
}

/** The first few with their needs, and the rest by their titles, since needs are most of a reply. */
export function menuLines(actions: readonly Action[], inFull: number): string[] {
  return actions.flatMap((action, place) => actionLines(place < inFull ? action : { ...action, needs: [] }));
}

export const toldLine = ({ text, secret }: { text: string; secret?: boolean }): string =>
  `- ${secret ? '(secret) ' : ''}${text}`;

/** A line of JSON for each field that holds anything. */
export const fieldLines = (thing: object): string[] =>
  Object.entries(thing).map(([field, value]: [string, unknown]) => brief({ [field]: value }).slice(1, -1));
