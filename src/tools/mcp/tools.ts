import type { CallToolResult } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Campaign, QueryOf, Step } from '../../client/index.js';
import { fieldLines, menuLines, tableLines, toldLine, under, waitingLine } from './lines.js';
import { brief, reply } from './reply.js';

/** How many actions a reply gives with their needs. */
const IN_FULL = 3;
const LATEST_STEPS = 6;
const FOUND_STEPS = 20;
/** One request reads a stretch of the log, which may hold nothing that is sought. */
const MOST_PAGES = 10;

interface Tool {
  description: string;
  input: z.ZodObject;
  plays?: true;
  run: (campaign: Campaign, given: unknown) => Promise<CallToolResult>;
}

function tool<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  run: (campaign: Campaign, given: z.output<z.ZodObject<Shape, z.core.$strict>>) => Promise<CallToolResult>,
): Tool {
  const input = z.strictObject(shape);
  return { description, input, run: (campaign, given) => run(campaign, input.parse(given)) };
}

const character = z.string().optional().describe("A character's id.");
const before = z.int().min(1).optional().describe('To read further back, as the last reply said.');
const answers = {
  action: z.string().min(3).describe("The action's id."),
  values: z
    .record(z.string(), z.unknown())
    .default({})
    .describe('By the path of each need, such as {"text": "…", "targets": ["orc"]}.'),
};

const furtherBack = (more: boolean, next: number): string | undefined =>
  more ? `For earlier ones, call again with before: ${next}.` : undefined;

/** The latest steps that fit, the latest first, and where to read on from. */
async function latest(
  campaign: Campaign,
  query: QueryOf<'GET /v1/campaigns/{campaign}/replay'> & { before: number },
  most: number,
): Promise<{ steps: Step[]; advice?: string }> {
  const steps: Step[] = [];
  let [next, more] = [query.before, true];
  for (let pages = 0; more && steps.length < most && pages < MOST_PAGES; pages++) {
    const page = await campaign.replay({ ...query, before: next, limit: most - steps.length });
    steps.push(...page.steps.filter(({ rewound }) => !rewound).reverse());
    ({ next, more } = page);
  }
  return { steps, advice: furtherBack(more, next) };
}

const storyOf = ({ story }: Step): string[] =>
  story.filter(({ telling }) => telling !== 'detail' || story.length === 1).map(toldLine);

export const TOOLS: Record<string, Tool> = {
  look: tool(
    'See the table: who is there, what is under way, what just happened, and what waits on you. With an id, see one whole sheet or flow.',
    {
      character,
      flow: z
        .string()
        .optional()
        .describe('The id of something under way, such as a fight with its intents.'),
    },
    async (campaign, asked) => {
      const { seq, state } = await campaign.state();
      const id = asked.character ?? asked.flow;
      if (id !== undefined) {
        const thing = new Map<string, unknown>(
          Object.entries(asked.character === undefined ? state.flows : state.characters),
        ).get(id);
        if (!thing)
          return {
            ...reply(tableLines(state), 'There is nothing with that id. These are all that you can see.'),
            isError: true,
          };
        return reply(fieldLines(thing));
      }
      const [seat, { actions }, { steps }] = await Promise.all([
        campaign.seat(),
        campaign.actions({ waiting: true, detail: 'needs' }),
        latest(campaign, { before: seq + 1 }, LATEST_STEPS),
      ]);
      return reply([
        `You are ${seat.name}, a ${seat.role}${seat.characters.length > 0 ? `, for ${seat.characters.join(', ')}` : ''}`,
        ...under('Waiting on you', menuLines(actions.slice(0, IN_FULL), 1)),
        ...tableLines(state),
        ...under('Just now', steps.reverse().map(toldLine)),
      ]);
    },
  ),

  actions: tool(
    `List what you can do now, with what the table waits on first. The first ${IN_FULL} come with their needs, so narrow the list to see another's.`,
    {
      search: z.string().optional().describe('Words of its title, group or type.'),
      character: character.describe('For a GM: list what this character could do.'),
    },
    async (campaign, asked) => {
      const { actions } = await campaign.actions({ ...asked, detail: 'needs' });
      if (actions.length > 0) return reply(menuLines(actions, IN_FULL));
      const { unavailable: barred } = await campaign.unavailable(asked);
      return reply([
        'No such action is open to you now.',
        ...barred.map(({ title, why }) => `- ${title}: ${why}`),
      ]);
    },
  ),

  act: {
    ...tool(
      'Take an action. It tells what happened, and what waits on you next.',
      {
        ...answers,
        key: z
          .string()
          .regex(/^[!-~]{1,200}$/)
          .optional()
          .describe('Only to repeat a call whose reply was lost.'),
      },
      async (campaign, { action, values, key }) => {
        const {
          events,
          warnings,
          waiting,
          actions = [],
        } = await campaign.take(action, values, { key, actions: 'needs' });
        return reply([
          ...events.filter(({ telling }) => telling !== 'bookkeeping').map(toldLine),
          ...warnings.map(({ message }) => `Warning: ${message}`),
          waitingLine(waiting),
          ...under('Waiting on you', menuLines(actions.filter((next) => next.waiting).slice(0, IN_FULL), 1)),
        ]);
      },
    ),
    plays: true,
  },

  dry_run: tool(
    'Ask whether an action would be accepted, what it would roll and cost, and its odds. Nothing is done.',
    answers,
    async (campaign, { action, values }) => {
      const trial = await campaign.dryRunAction(action, values);
      if (!trial.accepted) return reply([`It would be refused (${trial.code}): ${trial.detail}`]);
      const { accepted, cost, ...rest } = trial;
      const told = cost.map(toldLine);
      return reply(['It would be accepted.', ...under('Before any dice', told), ...fieldLines(rest)]);
    },
  ),

  search: tool(
    'Find play in the history, the latest first.',
    {
      words: z.string().min(1).optional().describe('All must be in one sentence, in any order.'),
      character,
      session: z.int().min(1).optional(),
      before,
    },
    async (campaign, { words: search, ...asked }) => {
      const from = asked.before ?? (await campaign.state()).seq + 1;
      const { steps, advice } = await latest(campaign, { ...asked, search, before: from }, FOUND_STEPS);
      const lines = steps.flatMap((step) => [
        `Session ${step.session}, scene ${step.scene}:`,
        ...storyOf(step),
      ]);
      return reply(lines.length > 0 ? lines : ['Nothing was found.'], advice);
    },
  ),

  why: tool(
    'Learn why a value on a sheet, or a clock, is what it is: each change and its cause, the latest first.',
    {
      character,
      path: z.string().optional().describe('On the sheet, such as wounds or resources.coin.'),
      clock: z.string().optional().describe("A clock's id, in place of those two."),
      before,
    },
    async (campaign, asked) => {
      const { value, causes, more, next } = await campaign.why({ ...asked, limit: 10 });
      const lines = causes.map(
        ({ session, text, step }) =>
          `- Session ${session}: ${text}${step.text === text ? '' : ` After: ${step.text}`}`,
      );
      return reply(
        [`Now: ${value === undefined ? 'none' : brief(value)}`, ...lines],
        furtherBack(more, next),
      );
    },
  ),

  recap: tool(
    'Get a short recap of a session.',
    {
      session: z.int().min(1).optional().describe('By default, the last one with play in it.'),
      forPlayers: z
        .boolean()
        .optional()
        .describe('For a GM: leave out the secrets, so that it can be posted.'),
    },
    async (campaign, { session, forPlayers }) => {
      const version = forPlayers ? 'players' : undefined;
      return reply(
        (
          await campaign.recap({ session: session ?? 'last', version, length: 'brief', format: 'text' })
        ).split('\n'),
      );
    },
  ),

  odds: tool(
    'Get the exact chance of each outcome of a move. For a roll that is due, dry_run knows the modifiers itself.',
    {
      move: z.string().min(3).describe("The move's id, such as force-your-way."),
      modifier: z.int().default(0).describe('The whole bonus to the roll.'),
      advantage: z.boolean().optional(),
      disadvantage: z.boolean().optional(),
    },
    async (campaign, { move, ...roll }) => {
      const { name, rolls, outcomes } = await campaign.design.odds(move, {
        ...roll,
        from: roll.modifier,
        to: roll.modifier,
      });
      return reply([
        `${name}${rolls ? `: ${rolls}` : ''}`,
        ...outcomes.map((band) => `- ${band.name} (${band.label}): ${band.chance}`),
      ]);
    },
  ),
};
