import { z } from 'zod';
import { sessionSchema } from '../../../machines/analysis/story/sessions.js';
import { stepSchema } from '../../../machines/analysis/story/step.js';
import { causeSchema } from '../../../machines/analysis/story/why.js';
import { writtenSchema } from '../../../machines/campaign/characters/written.js';
import { effectForm } from '../../../machines/campaign/json-schema.js';
import { needSchema } from '../../../machines/campaign/needs/need.js';
import { parts } from '../../../machines/campaign/parts.js';
import {
  actionSchema,
  commandSchema,
  commandTypeSchema,
  stateSchema,
  waitingSchema,
} from '../../../machines/campaign/schemas.js';
import { newSeatSchema } from '../../../machines/campaign/commands/seats.js';
import { newCampaignSchema, settingsSchema } from '../../../machines/campaign/commands/setup.js';
import { entrySchema, sheetSchema } from '../../../machines/campaign/state/sheets.js';
import { metaField } from '../../../machines/core/command.js';
import { conditionSchema, provisos } from '../../../machines/core/condition.js';
import { aimedEffectSchema, costSchema, effectSchema } from '../../../machines/core/effect.js';
import { warningSchema } from '../../../machines/core/warning.js';
import { eventSchema } from '../../log/shown-event.js';
import { Problem, problemSchema } from '../../platform/problem.js';
import { grantSchema } from '../access/new-seat.js';
import { commandExamples, eventExamples, flowExamples, stateExample } from './examples.js';

/** What the document says of a schema, laid over what the schema says of itself. An `id` makes a component. */
class Names extends z.core.$ZodRegistry<z.GlobalMeta> {
  override get(schema: z.core.$ZodType): z.GlobalMeta {
    return { ...z.globalRegistry.get(schema), ...super.get(schema) };
  }

  /** Names a union and its members, each of which is titled with its `type`. */
  addUnion(union: z.ZodUnion, meta: { id: string; description: string }, about?: About): void {
    const mapping: Record<string, string> = {};
    for (const member of union.options) {
      const { title } = this.get(member);
      if (title === undefined) throw new Error(`A member of ${meta.id} has no title.`);
      const id = pascalCase(title) + meta.id;
      this.add(member, { id, ...about?.(title) });
      mapping[title] = `#/components/schemas/${id}`;
    }
    this.add(union, { ...meta, discriminator: { propertyName: 'type', mapping } });
  }
}

type About = (type: string) => z.GlobalMeta | undefined;

function pascalCase(name: string): string {
  return name.replace(/(?:^|[.-])(\w)/g, (_match, letter: string) => letter.toUpperCase());
}

const requests = new Names();
const replies = new Names();

/** A schema can read otherwise going in than coming out, so no name is given on both sides. */
export const names = { input: requests, output: replies };

requests
  .add(newCampaignSchema, {
    id: 'NewCampaign',
    description: 'A campaign to start.',
    examples: [{ name: 'The academy gate', dice: 'table' }],
  })
  .add(newSeatSchema, {
    id: 'NewSeat',
    description: 'A place at the table.',
    examples: [{ name: "Ada's player", role: 'player', characters: ['ada'] }],
  })
  .add(entrySchema, {
    id: 'SheetEntry',
    description: 'A whole sheet, as `character.add` and `character.propose` take it.',
    examples: [{ id: 'ada', name: 'Ada', attributes: { physical: 1 } }],
  })
  .add(conditionSchema, { description: 'Something that holds or does not, when an effect would land.' })
  .add(metaField, { id: 'Meta', examples: [{ message: 'm-1041' }] });
requests.addUnion(commandSchema, { id: 'Command', description: 'Something to do at the table.' }, (type) => {
  const example = commandExamples[type];
  return example && { examples: [example] };
});

const VOCABULARIES = [
  { id: 'Effect', standIn: effectSchema, description: 'A change. With no `to`, it lands on whoever acts.' },
  { id: 'AimedEffect', standIn: aimedEffectSchema, description: 'A change that says whom it lands on.' },
  { id: 'Cost', standIn: costSchema, description: 'A change that lands on whoever pays it.' },
];

/** The effects of every game, spelt out. */
export const vocabularies = VOCABULARIES.map(({ id, description }) => {
  const forms = parts.effects.map((kind) =>
    effectForm(kind, id).extend(provisos).meta({ title: kind.type, description: kind.summary }),
  );
  const union = z.union(forms);
  requests.addUnion(union, { id, description });
  return union;
});

/** Loose schemas that stand for a component which their own layer cannot import. */
export const standIns = {
  input: new Map<unknown, string>(VOCABULARIES.map(({ standIn, id }) => [standIn, id])),
  output: new Map<unknown, string>([
    [actionSchema.shape.example.unwrap(), 'Command'],
    [writtenSchema, 'SheetEntry'],
  ]),
};

replies.addUnion(eventSchema, { id: 'Event', description: 'Something that happened.' }, (type) => {
  const example = eventExamples[type];
  return example && { description: `Told as: ${example.text}`, examples: [example] };
});

for (const { kind, schema } of parts.flows) {
  const example = flowExamples[kind];
  replies.add(schema, {
    id: `${pascalCase(kind)}Flow`,
    description: `An open flow whose \`kind\` is \`${kind}\`.`,
    ...(example && { examples: [example] }),
  });
}

const roll = { type: 'move.roll', flow: 'shove' };

replies
  .add(stateSchema, {
    id: 'State',
    description: 'The table, as one seat may see it.',
    examples: [stateExample],
  })
  .add(sheetSchema, {
    id: 'Sheet',
    description: 'One character.',
    examples: Object.values(stateExample.characters),
  })
  .add(settingsSchema, {
    id: 'Settings',
    description: "The campaign's house rules.",
    examples: [stateExample.settings],
  })
  .add(actionSchema, {
    id: 'Action',
    description: 'Something that the seat can do now.',
    examples: [
      {
        id: 'move.roll~2f7c0qk1m9d4x~8k2m1q',
        ...roll,
        character: 'ada',
        title: 'Roll',
        group: 'Move under way',
        waiting: true,
      },
    ],
  })
  .add(commandTypeSchema, {
    id: 'ActionType',
    description: 'The `type` of the command that an action sends.',
    examples: [roll.type],
  })
  .add(needSchema, {
    id: 'Need',
    description: 'One thing to ask a person for, before an action is taken.',
    examples: [{ path: 'text', title: 'What happens', kind: 'text' }],
  })
  .add(waitingSchema, {
    id: 'Waiting',
    description: 'Something that the table waits for.',
    examples: [{ ...roll, for: 'ada' }],
  })
  .add(warningSchema, {
    id: 'Warning',
    description: 'Something in an accepted command that its sender may not have meant.',
    examples: [
      {
        code: 'unknown-attribute',
        message: 'No pack in play has the attribute "wilpower". Did you mean "willpower"?',
        path: 'attributes.wilpower',
        nearest: 'willpower',
      },
    ],
  })
  .add(grantSchema, {
    id: 'Grant',
    description: 'A campaign, a seat or an app, and the token that opens it.',
    examples: [{ id: 'player-5d41402abc4b', token: 'tl_…' }],
  })
  .add(effectSchema, { id: 'StoredEffect', description: 'An effect as its pack or its GM wrote it.' })
  .add(conditionSchema, { id: 'StoredCondition', description: 'A condition as its pack or its GM wrote it.' })
  .add(sessionSchema, { description: 'One play session.' })
  .add(stepSchema, { description: 'One command, as a replay tells it.' })
  .add(causeSchema, { description: 'One change to the value that was asked about.' })
  .add(problemSchema, {
    description: 'Why a request was refused (RFC 9457). Branch on `code`, and show `detail`.',
    examples: [new Problem('forbidden', 'Only a GM can send gm.apply.').toJSON()],
  });
