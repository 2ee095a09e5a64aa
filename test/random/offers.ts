import assert from 'node:assert/strict';
import { type Action, commandOfAction } from '../../machines/campaign/actions.js';
import { writtenOut } from '../../machines/campaign/characters/written.js';
import { actionSchema } from '../../machines/campaign/schemas.js';
import { waitingFor } from '../../machines/campaign/waiting.js';
import { topOf } from '../../machines/games/combat/state/intents.js';
import { type Flow, isKind } from '../../machines/core/flow.js';
import { refusePaused } from '../../machines/core/flow.js';
import { own } from '../../machines/core/records.js';
import { Refusal } from '../../machines/core/refusal.js';
import { GM, type Seat } from '../../machines/core/seat.js';
import type { State } from '../../machines/core/state.js';
import { folded } from '../../machines/core/words.js';
import { fightOf } from '../../machines/games/combat/state/intents.js';
import type { Offer } from './bot.js';
import { accepted, Campaign, gm, rules } from './campaign.js';
import { misfitOf } from './json-schema.js';
import { checkFit, checkWords } from './shapes.js';

/** The only reasons for which a command that fits its action's schema may be `invalid`. */
const BEYOND_SCHEMAS = [
  // One field against another, or against the rest of the sheet.
  /^manaTrack\.(size|ticks): /,
  /move: is missing; an attribute or a declaration is for a move/,
  /^wounds: .* more than maxWounds/,
  /^(patterns|grimoire)\[\d+\]\.(segments|flaw|benefit): .*(Mastered|Provisional)/,
  /^projects\[\d+\]\.progress: reaches its Complexity/,
  /comes from the \w+; leave one of the two out/,
  // Where a command ends, and what attributes there were, only the log knows.
  /^to: .*the end of an earlier step/,
  /^attribute: .* is not an attribute/,
  /^(intents\[\d+\]\.)?(complexity: .* is part of an assessment|reason: .* say why this is not)/,
  // Paths on a sheet, costs and decks are little languages of their own.
  /\.number: must be attributes/,
  /: the symbol .* is not supported|: is not a cost|holds several spells|is not a basic land or a colour|must hold at most 10000 cards/s,
  /^x: is missing; choose X/,
  // The effects of an item that is gained have no schema.
  /\]\.effects\[\d+\]/,
  // So is a formula, and it says which dice there are.
  /^formula: |^dice(\[\d+\])?: /,
  // Two items of a list with the same key.
  /is used twice|is the same pattern as/,
];

export function checkOffer(campaign: Campaign, seat: Seat, action: Action): void {
  const example = `The example of ${action.id} for ${seat.id}, ${JSON.stringify(action.example)},`;
  checkFit(actionSchema, action, action.id);
  checkWords(action.title, action.id);

  const misfit = misfitOf(action.schema!, action.example);
  assert.ok(!misfit, `${example} does not fit its schema: ${misfit}`);
  const ruling = campaign.decide(seat, action.example);
  if (ruling instanceof Refusal) assert.fail(`${example} is refused as ${ruling.code}: ${ruling.detail}`);
}

/** An action is missing exactly the needs that say so, and one that has no such need is accepted as it stands. */
export function checkNeeds(campaign: Campaign, seat: Seat, action: Action): void {
  checkFit(actionSchema, action, action.id);
  const due = action.needs!.filter(({ optional, value }) => !optional && value === undefined);
  const command = commandOfAction(rules, campaign.position, seat, action.id);
  const ruling = command instanceof Refusal ? command : campaign.decide(seat, command);
  const said = `"${action.title}" with no values makes ${JSON.stringify(command)}`;
  // One that keeps what is left out needs some value, but no one in particular.
  if (due.length === 0 && ruling instanceof Refusal && !ruling.detail.includes('would change nothing'))
    assert.fail(`${said}: ${ruling.detail}`);
  for (const { path } of due)
    assert.ok(command instanceof Refusal && command.detail.includes(`(${path})`), said);
}

/** In a pack's set, two texts that differ only in their spelling are one. No schema can say so. */
function repeatsItself(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const texts = Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
  return new Set(texts.map(folded)).size < new Set(texts).size || Object.values(value).some(repeatsItself);
}

export function checkRefusedSample(action: Action, command: unknown, { code, detail }: Refusal): void {
  checkWords(detail, 'A refusal');
  // Which fields a declaration has depends on the move, which these actions leave open.
  const { move } = action.schema!.properties ?? {};
  if (move && move.const === undefined && /^(intents\[\d+\]\.)?declaration\b/.test(detail)) return;
  if (code !== 'invalid' || BEYOND_SCHEMAS.some((reason) => reason.test(detail))) return;
  if (detail.includes('must hold at least') && repeatsItself(command)) return;
  assert.ok(
    misfitOf(action.schema!, command),
    `It fits the schema of ${action.id}, yet is invalid: ${detail}`,
  );
}

/** Whatever play has made of a sheet, another campaign with the same packs takes it. */
export function checkSheetsTravel({ position: { state } }: Campaign): void {
  // A pack may let a number go below 0.
  const packs = state.packs.flatMap(({ source }) => (source ? [JSON.parse(source)] : []));
  const empty = new Campaign(0);
  const elsewhere = empty.at(
    accepted(empty.decide(gm, { type: 'campaign.create', name: 'Elsewhere', packs })),
  );
  for (const sheet of Object.values(state.characters)) {
    const written = JSON.parse(JSON.stringify(writtenOut(sheet)));
    // An id that spells the name was public before its character was veiled.
    const ruling = elsewhere.decide(gm, { ...written, type: 'character.add', veiled: false });
    if (ruling instanceof Refusal) assert.fail(`${JSON.stringify(written)} is refused: ${ruling.detail}`);
  }
}

/** The flow that one waits for: a fight for the move on top of its stack, and a paused move for its fight. */
function awaitedBy(state: State, flow: Flow): string | undefined {
  if (isKind(flow, 'combat')) return flow.collision ? undefined : topOf(flow)?.move;
  if (isKind(flow, 'mana')) return fightOf(state, flow.character)?.id;
  return isKind(flow, 'move') && refusePaused({ rules, state }, flow.id) ? flow.within?.flow : undefined;
}

/** Each open flow has a waiting action, or waits for a flow that has. Two that wait for each other are stuck. */
export function checkNoFlowIsStuck({ position: { state } }: Campaign, actions: Action[]): void {
  for (const flow of Object.values(state.flows)) {
    const chain = new Set([flow]);
    for (const link of chain) {
      const awaited = own(state.flows, awaitedBy(state, link) ?? '');
      if (awaited) chain.add(awaited);
    }
    const goesOn = [...chain].some(({ id }) =>
      actions.some((action) => action.waiting && action.flow === id),
    );
    if (!goesOn) assert.fail(`Nobody has a waiting action for ${JSON.stringify([...chain])}.`);
  }
}

/** Whatever any seat sees the table waiting on is a waiting action of the seat that is to do it. */
export function checkWaitsAreOffered({ position: { state }, seats }: Campaign, offers: Offer[]): void {
  for (const wait of seats.flatMap((seat) => waitingFor(rules, state, seat))) {
    const players = seats.filter(
      ({ role, characters }) => role === 'player' && characters.includes(wait.for),
    );
    for (const { id } of players.length > 0 ? players : [gm]) {
      const isIt = ({ seat, action }: Offer): boolean =>
        seat.id === id &&
        action.type === wait.type &&
        action.flow === wait.flow &&
        // An action that names nobody serves for all of the seat's characters.
        (wait.for === GM || (action.character ?? wait.for) === wait.for);
      assert.ok(offers.some(isIt), `The table waits on ${JSON.stringify(wait)}, which ${id} is not offered.`);
    }
  }
}
