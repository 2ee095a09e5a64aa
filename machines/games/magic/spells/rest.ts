import { DOWNTIME } from '../../../common/groups.js';
import { demandEffects } from '../../../core/apply-effects.js';
import { defineCommand } from '../../../core/command.js';
import { defineEvent } from '../../../core/event.js';
import { choiceField, countField, idField, listOf, OFTEN } from '../../../core/fields.js';
import type { Game } from '../../../core/game.js';
import { Refusal } from '../../../core/refusal.js';
import { GM } from '../../../core/seat.js';
import { findEach, knownSheets, sheetChoices } from '../../../core/sheet.js';

const characterRested = defineEvent({
  type: 'character.rested',
  data: { character: idField },
  about: ({ character }) => [character],
  sentence: ({ character }, nameOf) => `${nameOf(character)} rests.`,
});

const restCommand = defineCommand({
  type: 'character.rest',
  summary: 'Let characters rest and recover. They heal as much as the GM says.',
  by: 'gm',
  group: DOWNTIME,
  fields: {
    characters: listOf(idField).min(1),
    ticks: countField.optional().describe('Ticks that each clears; by default, all.'),
    wounds: countField
      .default(0)
      .describe('Wounds that each heals.')
      .meta({ title: 'Wounds healed', ...OFTEN }),
  },
  check(moment, { characters, ticks, wounds }) {
    const sheets = findEach(moment, [...new Set(characters)]);
    if (sheets instanceof Refusal) return sheets;
    const effects = [
      { type: 'restore-ticks', amount: ticks },
      { type: 'heal', amount: wounds },
    ];
    return (table) => {
      for (const { id } of sheets) table.record(characterRested, { character: id });
      return demandEffects(table, effects, { reason: 'rest', to: characters });
    };
  },
  propose(moment) {
    const sheets = knownSheets(moment);
    const weary = sheets.filter(({ wounds, manaTrack }) => wounds > 0 || manaTrack?.ticks);
    return [
      {
        for: GM,
        title: 'Let characters rest',
        examples: [{ characters: weary.map(({ id }) => id), wounds: 1 }],
        suggests: true,
        whyNot: () => (weary.length === 0 ? 'Nobody has Wounds or ticks to recover from.' : undefined),
        narrow: () => ({ characters: listOf(choiceField(sheetChoices(sheets))).min(1) }),
      },
    ];
  },
});

export const rest: Game = { commands: [restCommand], events: [characterRested] };
