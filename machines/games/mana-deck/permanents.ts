import { defineCommand, type Proposal } from '../../core/command.js';
import { choiceField, idField, nameField } from '../../core/fields.js';
import type { Moment } from '../../core/game.js';
import { doing, recording } from '../../core/plan.js';
import { againstRules, notFound, Refusal } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import { findSheet, knownSheets, sheetChoices } from '../../core/sheet.js';
import { quoted, sameWords, whatWouldWork } from '../../core/words.js';
import { permanentGained, permanentLost, permanentTapped } from './events.js';
import { MANA_GROUP } from './flow.js';
import {
  findMage,
  isMage,
  type MageSheet,
  notAMage,
  ownMages,
  type Permanent,
  permanentId,
  usedThisRound,
} from './mage.js';
import { defineMageCommand } from './mage-command.js';
import { manaOf } from './spell.js';

const permanentField = nameField.describe('Its name, or its id where there are two alike.');

/** Of twins, one that is untapped is meant for its mana, and one that is tapped for anything else. */
function findPermanent(
  { name: who, mage: { permanents } }: MageSheet,
  named: string,
  isMeant = ({ tapped = false }: Permanent): boolean => tapped,
): Permanent | Refusal {
  const alike = permanents.filter(({ name }) => sameWords(name, named));
  const permanent = alike.find(isMeant) ?? alike[0] ?? permanents.find(({ id }) => id === named);
  return (
    permanent ??
    notFound(
      `${who} controls no ${quoted(named)}. ${whatWouldWork(
        named,
        permanents.map(({ name }) => name),
      )}`,
    )
  );
}

const isTapped = (moment: Moment, sheet: MageSheet, { id, tapped }: Permanent): boolean =>
  !!tapped || !!usedThisRound(moment, sheet)?.tapped.includes(id);

function proposeEach(verb: string): (moment: Moment, sheet: MageSheet) => Proposal[] {
  return (_moment, { mage }) =>
    mage.permanents.map(({ id, name }) => ({ title: `${verb} ${name}`, fixed: { permanent: id } }));
}

export const sacrifice = defineMageCommand({
  type: 'mana.sacrifice',
  summary: 'Give up a permanent, for whatever mana that makes.',
  fields: { permanent: permanentField },
  check(_moment, sheet, command) {
    const permanent = findPermanent(sheet, command.permanent);
    if (permanent instanceof Refusal) return permanent;
    const { id, name, sacrificeFor } = permanent;
    return recording(permanentLost, {
      character: sheet.id,
      permanent: id,
      name,
      how: 'sacrificed',
      mana: manaOf(sacrificeFor),
    });
  },
  propose: proposeEach('sacrifice'),
});

export const tap = defineMageCommand({
  type: 'mana.tap',
  summary: 'Take the mana that a permanent makes, once a round.',
  fields: { permanent: permanentField },
  check(moment, sheet, command) {
    const permanent = findPermanent(sheet, command.permanent, (twin) => !isTapped(moment, sheet, twin));
    if (permanent instanceof Refusal) return permanent;
    const { id, name, tapFor } = permanent;
    const tapped = isTapped(moment, sheet, permanent);
    if (tapFor === undefined || tapped)
      return againstRules(
        `${name} ${tapped ? 'has made its mana this round' : 'makes no mana while it is in play'}.`,
      );
    return recording(permanentTapped, { character: sheet.id, permanent: id, name, mana: manaOf(tapFor) });
  },
  propose: proposeEach('take mana from'),
});

function findControlled(
  moment: Moment,
  named: { character: string; permanent: string },
): Permanent | Refusal {
  const sheet = findMage(moment, named.character);
  return sheet instanceof Refusal ? sheet : findPermanent(sheet, named.permanent);
}

const inPlay = (moment: Moment): { sheet: MageSheet; permanent: Permanent }[] =>
  ownMages(moment).flatMap((sheet) => sheet.mage.permanents.map((permanent) => ({ sheet, permanent })));

export const destroy = defineCommand({
  type: 'mana.destroy',
  summary: 'Take a permanent out of play, for no mana.',
  by: 'gm',
  group: MANA_GROUP,
  fields: { character: idField, permanent: permanentField },
  check(moment, command) {
    const permanent = findControlled(moment, command);
    if (permanent instanceof Refusal) return permanent;
    return recording(permanentLost, {
      character: command.character,
      permanent: permanent.id,
      name: permanent.name,
      how: 'destroyed',
      mana: [],
    });
  },
  propose: (moment) =>
    inPlay(moment).map(({ sheet, permanent }) => ({
      for: GM,
      title: `Destroy ${sheet.name}'s ${permanent.name}`,
      fixed: { character: sheet.id, permanent: permanent.id },
    })),
});

export const transfer = defineCommand({
  type: 'mana.transfer',
  summary: 'Pass control of a permanent to another mage, and with it the cost to their skill.',
  by: 'gm',
  group: MANA_GROUP,
  fields: { character: idField, permanent: permanentField, to: idField.meta({ title: 'To whom' }) },
  check(moment, command) {
    const permanent = findControlled(moment, command);
    if (permanent instanceof Refusal) return permanent;
    const taker = findSheet(moment, command.to);
    if (taker instanceof Refusal) return taker;
    if (!isMage(taker)) return notAMage(taker);
    if (taker.id === command.character) return againstRules(`${taker.name} controls it already.`);
    const { id, ...rest } = permanent;
    return doing((table) => {
      table.record(permanentLost, {
        character: command.character,
        permanent: id,
        name: rest.name,
        how: 'transferred',
        mana: [],
      });
      table.record(permanentGained, {
        character: taker.id,
        permanent: { id: permanentId(taker.mage.permanents, rest.name), ...rest },
      });
    });
  },
  propose: (moment) =>
    inPlay(moment).map(({ sheet, permanent }) => {
      const others = knownSheets(moment).filter((other) => isMage(other) && other.id !== sheet.id);
      return {
        for: GM,
        title: `Pass ${sheet.name}'s ${permanent.name} to another mage`,
        fixed: { character: sheet.id, permanent: permanent.id },
        examples: others.slice(0, 1).map(({ id }) => ({ to: id })),
        narrow: () => ({ to: choiceField(sheetChoices(others)) }),
      };
    }),
});
