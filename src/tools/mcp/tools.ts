import type { CallToolResult } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { sameWords } from '../../../machines/core/words.js';
import type { Action, Campaign, QueryOf, Step } from '../../client/index.js';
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

function waitingOnYou(actions: readonly Action[]): string[] {
  const waiting = actions.filter((action) => action.waiting);
  const rest = waiting.length - IN_FULL;
  return under('Waiting on you', [
    ...menuLines(waiting.slice(0, IN_FULL), 1),
    ...(rest > 0 ? [`And ${rest} more, which the tool actions lists.`] : []),
  ]);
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
        ...waitingOnYou(actions),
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
      // What is sought may go by other words, or be the GM's own action on that character.
      const others = barred.length > 0 ? [] : (await campaign.actions({ detail: 'needs' })).actions;
      return reply([
        'No open action fits that.',
        ...barred.map(({ title, why }) => `- ${title}: ${why}`),
        ...under('These are open', menuLines(others, 0)),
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
          ...waitingOnYou(actions),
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
      const { accepted, cost, rolls, ...rest } = trial;
      return reply([
        'It would be accepted.',
        ...under('Before any dice', cost.map(toldLine)),
        ...rolls.map(({ dice, modifiers }) => {
          const added = modifiers.map(({ value, reason }) => `, adding ${value} for ${reason}`);
          return `It would roll ${dice.map((sides) => `d${sides}`).join(' and ')}${added.join('')}.`;
        }),
        ...fieldLines(rest),
      ]);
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
      move: z.string().min(3).describe("The move's name or id."),
      modifier: z.int().default(0).describe('The whole bonus to the roll.'),
      advantage: z.boolean().optional(),
      disadvantage: z.boolean().optional(),
    },
    async (campaign, { move, ...roll }) => {
      const { machines } = await campaign.design.machines();
      const id = machines.find(({ title }) => sameWords(title, move))?.id ?? move;
      const { name, rolls, outcomes } = await campaign.design.odds(id, {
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
