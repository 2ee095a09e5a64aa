/**
 * A whole front end, for a terminal. It knows no rule and no move: the menu is the seat's actions, and
 * each form is an action's needs.
 *
 *   TABLELOG_TOKEN=<a seat's token> node dist/examples/terminal.js <campaign id>
 */
import { createInterface } from 'node:readline';
import {
  type Action,
  type Campaign,
  Draft,
  type Need,
  Tablelog,
  TablelogError,
  type Values,
} from 'tablelog/client';
import { parse, YAMLError } from 'yaml';

const MENU_SIZE = 12;
const RECENT_SEQS = 30;

const keyboard = createInterface({ input: process.stdin, output: process.stdout });
const lines: AsyncIterator<string, undefined> = keyboard[Symbol.asyncIterator]();

/** What players typed could hold a terminal's control codes. */
function say(text: string): void {
  console.log(text.replace(/\p{Cc}/gu, ' '));
}

/** Gives undefined once the input has ended. */
async function ask(prompt: string): Promise<string | undefined> {
  keyboard.setPrompt(prompt);
  keyboard.prompt();
  return (await lines.next()).value?.trim();
}

/** Tells the story as it happens, whoever plays. */
async function narrate(campaign: Campaign, signal: AbortSignal): Promise<void> {
  const { seq } = await campaign.state();
  let online = true;
  for await (const message of campaign.stream({ after: Math.max(seq - RECENT_SEQS, 0), signal })) {
    if (message.kind === 'event') say(`  | ${message.event.text}`);
    if (message.kind === 'restored') say('  | The server was put back to a backup, and some play is gone.');
    if (message.kind === 'offline' && online) say('  | Offline. Trying again.');
    online = message.kind !== 'offline';
  }
}

function labelOf({ title, character, flow, waiting }: Action): string {
  const place = [character, flow].filter(Boolean).join(', ');
  return `${title}${place && ` [${place}]`}${waiting ? ' (waiting)' : ''}`;
}

async function choose(campaign: Campaign): Promise<Action | undefined> {
  let search = '';
  for (;;) {
    const { actions } = await campaign.actions();
    const words = search.toLowerCase().split(/\s+/);
    const found = actions.filter((action) =>
      words.every((word) => `${labelOf(action)} ${action.type}`.toLowerCase().includes(word)),
    );
    const menu = found.slice(0, MENU_SIZE);
    menu.forEach((action, index) => say(`${index + 1}. ${labelOf(action)}`));
    say(
      `${menu.length} of ${actions.length} actions. Type a number, words to search for, or Enter to look again.`,
    );

    const answer = await ask('action> ');
    if (answer === undefined) return undefined;
    const chosen = menu[Number(answer) - 1];
    if (chosen) return campaign.action(chosen.id, { detail: 'needs' });
    search = answer;
  }
}

function lineOf({ path, title, kind, choices, value = '', optional }: Need): string {
  const hint = choices?.map(({ id }) => id).join(' | ') ?? kind;
  return `  ${path} = ${String(value)}   ${title}${optional ? ', if you like' : ''} <${hint}>`;
}

/** The server reads a need's text by its kind. Any other field of the command can be given too, in YAML. */
function edit({ needs }: Action, values: Values, line: string): Values {
  const [, path, text = ''] = /^([\w.-]+)\s*=\s*(.*)$/.exec(line) ?? [];
  const value: unknown = !text || needs?.some((need) => need.path === path) ? text : parse(text);
  if (path) return { ...values, [path]: value };
  say('That is not path = value.');
  return values;
}

async function sayOdds(campaign: Campaign, { id }: Action): Promise<void> {
  const trial = await campaign.dryRun(new Draft({ ...(await campaign.action(id)).example }));
  const odds = Object.entries((trial.accepted && trial.odds) || {});
  say(odds.map(([outcome, chance]) => `${outcome}: ${chance}.`).join(' ') || 'It has no odds.');
}

/** A refusal keeps the form open, so that one value can be mended. */
async function fillIn(campaign: Campaign, action: Action): Promise<void> {
  let values: Values = {};
  [action.title, ...(action.needs ?? []).map(lineOf)].forEach(say);
  say('Type path = value, ? for the odds, - to go back, or Enter to send.');
  for (;;) {
    const line = await ask('form> ');
    if (line === undefined || line === '-') return;
    try {
      if (line === '?') await sayOdds(campaign, action);
      else if (line !== '') values = edit(action, values, line);
      else {
        await campaign.take(action, values);
        return;
      }
    } catch (error) {
      // With no answer the command may have landed, and a second Enter would play it again.
      const refused = error instanceof YAMLError || (error instanceof TablelogError && !error.transient);
      if (!refused) throw error;
      say(`Refused: ${error.message}`);
    }
  }
}

async function play(campaign: Campaign): Promise<void> {
  for (;;) {
    try {
      const action = await choose(campaign);
      if (!action) return;
      await fillIn(campaign, action);
    } catch (error) {
      if (!(error instanceof TablelogError && error.code === 'not-found')) throw error;
      say('The table has moved on.');
    }
  }
}

const [id] = process.argv.slice(2);
const { TABLELOG_TOKEN: token, TABLELOG_URL: url = 'http://127.0.0.1:4280' } = process.env;
const leaving = new AbortController();
try {
  if (!id || !token) throw new Error("Give a campaign's id, and set TABLELOG_TOKEN to a seat's token.");
  const campaign = new Tablelog({ url }).campaign({ id, token });
  await Promise.race([play(campaign), narrate(campaign, leaving.signal)]);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  leaving.abort();
  keyboard.close();
}
