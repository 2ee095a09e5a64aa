import { CHARACTERS } from '../../common/groups.js';
import { defineCommand, type Fields, type Narrowing, type Proposal } from '../../core/command.js';
import { idField, nameField } from '../../core/fields.js';
import type { Moment } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { recording } from '../../core/plan.js';
import { keepWhere, own, sameJson } from '../../core/records.js';
import { againstRules, notFound, Refusal, type Verdict } from '../../core/refusal.js';
import { refuseLong } from '../../core/room.js';
import { GM } from '../../core/seat.js';
import { knownSheets, knowsOf, PARTY, type Sheet } from '../../core/sheet.js';
import { bytesOf, bytesText } from '../../core/size.js';
import { freshId, quoted, sameWords, whatWouldWork } from '../../core/words.js';
import { amountsOn } from '../state/names-in-play.js';
import { proposalsFor, type ProposedCharacter } from '../state/proposals.js';
import { entryFields, newSheet, type WholeEntry } from '../state/sheets.js';
import { refuseTheGms, WITHOUT_THE_GMS } from './ownership.js';
import { characterProposed, characterWithdrawn } from './proposal-events.js';
import { scaleFields } from './scale-fields.js';
import { offersOfStartingSheets, startingFrom, startingSheetField } from './starting-sheets.js';
import { writtenOut } from './written.js';

const ownProposals = (moment: Moment): ProposedCharacter[] =>
  proposalsFor(moment).filter(({ seat }) => seat === moment.seat.id);

/** Another seat's proposal gets the same answer as one that never was. */
export function findProposal(moment: Moment, id: string): ProposedCharacter | Refusal {
  const open = proposalsFor(moment);
  const help = (): string =>
    whatWouldWork(
      id,
      open.map((proposal) => proposal.id),
    );
  return (
    open.find((proposal) => proposal.id === id) ??
    notFound(`No character ${quoted(id)} is proposed. ${help()}`)
  );
}

/** It takes no notice of hidden characters, or a player could find their ids by trying. Approval settles a clash. */
function proposalIdFor(moment: Moment, { id, name }: WholeEntry): string | Refusal {
  const { state, seat } = moment;
  const again = ownProposals(moment).find((one) =>
    id === undefined ? sameWords(one.sheet.name, name) : one.id === id,
  );
  if (again) return again.id;
  const isKnown = (wanted: string): boolean =>
    wanted === GM ||
    knowsOf(seat, state, wanted) ||
    knownSheets(moment).some(({ group }) => group === wanted);
  if (id !== undefined && isKnown(id))
    return againstRules(`The id "${id}" is taken. Choose another, or leave it out.`);
  if (id !== undefined && !own(state.proposals, id)) return id;
  return freshId(id ?? name, 'character', (made) => isKnown(made) || !!own(state.proposals, made));
}

function refuseAnother(moment: Moment, sheet: Sheet): Verdict {
  const others = ownProposals(moment).filter(({ id }) => id !== sheet.id);
  if (others.length >= LIMITS.proposals)
    return againstRules(
      `A seat can have ${LIMITS.proposals} characters waiting for the GM. Withdraw one first.`,
    );
  return others.reduce((bytes, other) => bytes + bytesOf(other.sheet), bytesOf(sheet)) > LIMITS.proposalBytes
    ? againstRules(
        `A seat's proposals hold at most ${bytesText(LIMITS.proposalBytes)}. Shorten or withdraw one.`,
      )
    : undefined;
}

/** What the player wrote, less what any new sheet has anyway. */
function asProposed(moment: Moment, sheet: Sheet): Fields {
  const { id, name, roles } = sheet;
  const plain = newSheet(moment, { id, name });
  const usual = plain instanceof Refusal ? {} : writtenOut(plain);
  const written = writtenOut(sheet, (other) => knowsOf(moment.seat, moment.state, other));
  return { ...keepWhere(written, (value, key) => !sameJson(value, usual[key])), name, roles };
}

function* offersOfProposal(moment: Moment): Iterable<Proposal> {
  const waiting = ownProposals(moment);
  const plays = moment.seat.characters.some((id) => own(moment.state.characters, id));
  const isNew = !plays && waiting.length === 0;
  const narrow = (): Narrowing => ({
    ...WITHOUT_THE_GMS,
    startingSheet: undefined,
    ...scaleFields(moment, {}),
  });
  const blank: Proposal = {
    title: isNew ? 'Propose a character' : 'Propose another character',
    place: isNew ? 'obvious' : 'last',
    suggested: isNew,
    examples: [{ name: 'A newcomer' }],
    present: () => amountsOn(moment),
    narrow,
  };
  yield* offersOfStartingSheets(moment, blank);
  yield blank;
  for (const { id, seq, sheet } of waiting)
    yield {
      title: `Change your proposal: ${sheet.name}`,
      fixed: { id },
      sense: String(seq),
      examples: [asProposed(moment, sheet)],
      suggests: true,
      present: () => amountsOn(moment, sheet),
      narrow,
    };
}

export const propose = defineCommand({
  type: 'character.propose',
  summary: 'Ask the GM to let you play a character. Only you and the GM see the sheet until it is approved.',
  by: 'player',
  group: CHARACTERS,
  fields: {
    id: idField
      .optional()
      .describe('By default it is made from the name. Using it again replaces the proposal.'),
    startingSheet: startingSheetField,
    ...entryFields,
    name: nameField,
  },
  check(moment, { startingSheet, ...given }) {
    const { seat } = moment;
    const entry = startingSheet === undefined ? given : startingFrom(moment, startingSheet, given);
    if (entry instanceof Refusal) return entry;
    const id = refuseTheGms(moment, { side: PARTY }, entry) ?? proposalIdFor(moment, entry);
    if (id instanceof Refusal) return id;
    const sheet = newSheet(moment, { ...entry, id });
    if (sheet instanceof Refusal) return sheet;
    return (
      refuseAnother(moment, sheet) ??
      refuseLong(moment, entry) ??
      recording(characterProposed, { character: id, player: seat.name, sheet }, { seats: [seat.id] })
    );
  },
  propose: (moment) => (moment.seat.role === 'gm' ? [] : [{ standing: '', propose: offersOfProposal }]),
});

export const withdraw = defineCommand({
  type: 'character.withdraw',
  summary: 'Take back a character that you have proposed.',
  by: 'player',
  group: CHARACTERS,
  fields: { character: idField },
  check(moment, { character }) {
    const proposal = findProposal(moment, character);
    if (proposal instanceof Refusal) return proposal;
    return recording(
      characterWithdrawn,
      { character, name: proposal.sheet.name },
      { seats: [proposal.seat] },
    );
  },
  propose: (moment) =>
    ownProposals(moment).map(({ id, sheet }) => ({
      title: `Withdraw your proposal: ${sheet.name}`,
      place: 'last',
      fixed: { character: id },
    })),
});
