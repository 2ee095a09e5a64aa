/**
 * A whole front end, for a terminal. It knows no rule and no move: the menu is the seat's actions, and
 * each form is an action's schema, filled in from its example.
 *
 *   TABLELOG_TOKEN=<a seat's token> node dist/examples/terminal.js <campaign id>
 */
import { createInterface } from 'node:readline';
import { type Action, type Campaign, Draft, type DryRun, Tablelog, TablelogError } from 'tablelog/client';
import { parse, YAMLError } from 'yaml';

type Fields = Record<string, unknown>;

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
    if (chosen) return campaign.action(chosen.id);
    search = answer;
  }
}

function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

/** The values or the fields that a schema offers, or else its type. */
function hintOf(schema: unknown): string {
  const { const: only, enum: listed, oneOf, anyOf, items, properties, title, type } = fieldsOf(schema);
  const alternatives = oneOf ?? anyOf;
  if (only !== undefined) return `${JSON.stringify(only)}${typeof title === 'string' ? ` (${title})` : ''}`;
  if (Array.isArray(listed)) return listed.join(' | ');
  if (Array.isArray(alternatives)) return alternatives.map(hintOf).join(' | ');
  if (items) return `[${hintOf(items)}, ...]`;
  const fields = Object.entries(fieldsOf(properties)).map(([field, rule]) => `${field}: ${hintOf(rule)}`);
  if (fields.length > 0) return `{${fields.join(', ')}}`;
  return typeof type === 'string' ? type : 'value';
}

function showForm({ title, schema }: Action, command: Fields): void {
  say(title);
  for (const [field, rule] of Object.entries(fieldsOf(schema?.properties))) {
    if ('const' in fieldsOf(rule)) continue;
    say(`  ${field} = ${field in command ? JSON.stringify(command[field]) : ''}   <${hintOf(rule)}>`);
  }
  say('Type field = value (YAML, or nothing to clear it), ? to try it, - to go back, or Enter to send.');
}

function edit(command: Fields, line: string): Fields {
  const [, field, text] = /^(\w+)\s*=\s*(.*)$/.exec(line) ?? [];
  const value: unknown = text ? parse(text) : undefined;
  if (field) return { ...command, [field]: value };
  say('That is not field = value.');
  return command;
}

function verdictOf(trial: DryRun): string {
  if (!trial.accepted) return `That would be refused: ${trial.detail}`;
  const odds = Object.entries(trial.odds ?? {}).map(([outcome, chance]) => `${outcome}: ${chance}.`);
  return ['That would be accepted.', ...trial.cost.map(({ text }) => text), ...odds].join(' ');
}

/** A refusal keeps the form open, so that one field can be mended. */
async function fillIn(campaign: Campaign, action: Action): Promise<void> {
  let command = fieldsOf(action.example);
  showForm(action, command);
  for (;;) {
    const line = await ask('form> ');
    if (line === undefined || line === '-') return;
    try {
      if (line === '') {
        await campaign.send(new Draft(command));
        return;
      } else if (line === '?') {
        say(verdictOf(await campaign.dryRun(new Draft(command))));
      } else {
        command = edit(command, line);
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
