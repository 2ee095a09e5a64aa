import { parts } from '../../machines/campaign/parts.js';
import { membersOf, schemas } from '../support/openapi.js';
import { tableOf } from './fields.js';

const NOTICE = '<!-- Generated from the schemas by `npm run reference`. Do not edit. -->';
const LEGEND = 'A field marked `?` is optional. `/openapi.json` has the limits and the deeper shapes.';

const jsonBlock = (value: unknown) => `\`\`\`json\n${JSON.stringify(value)}\n\`\`\``;
const nounOf = (type: string) => type.split(/[.-]/)[0];

function indexOf(types: string[]) {
  const link = (type: string) => `[\`${type}\`](#${type.replaceAll('.', '').toLowerCase()})`;
  const lineOf = (noun: string) => types.filter((type) => nounOf(type) === noun).map(link);
  return [...new Set(types.map(nounOf))].map((noun) => `- ${lineOf(noun).join(', ')}`).join('\n');
}

function page(union: string, opening: string[], sectionOf: (schema, type: string) => string[]) {
  const members = membersOf(union).toSorted((a, b) => (a.type < b.type ? -1 : 1));
  const sections = members.flatMap(({ type, schema }) => [`## ${type}`, ...sectionOf(schema, type)]);
  return `${[NOTICE, ...opening, indexOf(members.map(({ type }) => type)), ...sections].join('\n\n')}\n`;
}

const commands = page(
  'Command',
  [
    '# Every command',
    `Send one to \`POST /v1/campaigns/{id}/commands\`, with its name as \`type\`. Any may carry [\`meta\`](../front-ends/api.md). ${LEGEND}`,
  ],
  (schema, type) => [
    `${schema.description}${parts.commands.find((kind) => kind.type === type)?.by === 'gm' ? ' Only a GM sends it.' : ''}`,
    tableOf(schema, ['type', 'meta']),
    jsonBlock(schema.example),
  ],
);

const events = page(
  'Event',
  [
    '# Every event',
    `An event has a \`type\`, the \`data\` of that type, and these fields. ${LEGEND}`,
    tableOf(schemas.EventEnvelope),
    'Each section gives the `text` of an example, the fields of `data`, and the `data` of that example.',
  ],
  ({ allOf: [, own], example }) => [
    example.text.replace(/^/gm, '> '),
    tableOf(own.properties.data),
    jsonBlock(example.data),
  ],
);

const effects = page(
  'Effect',
  [
    '# Every effect',
    `An effect is a change that a pack or a GM makes, with its name as \`type\`. Any may have the [conditions](../designing/packs.md#conditions) \`when\` and \`unless\`. ${LEGEND}`,
  ],
  (schema) => [schema.description, tableOf(schema, ['type', 'when', 'unless'])],
);

export const pages = { commands, events, effects };
