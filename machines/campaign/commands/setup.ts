import { z } from 'zod';
import { CAMPAIGN } from '../../common/groups.js';
import { openSession } from '../../common/periods.js';
import { defineCommand } from '../../core/command.js';
import { defineEvent } from '../../core/event.js';
import { externalIdField, nameField, OFTEN } from '../../core/fields.js';
import type { Game } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { doing } from '../../core/plan.js';
import { sortedEntries } from '../../core/records.js';
import { allOrRefusal, Refusal } from '../../core/refusal.js';
import { GM } from '../../core/seat.js';
import { diceModeSchema, pinnedPackSchema } from '../../core/state.js';
import { listed, spelledOut } from '../../core/words.js';
import { games } from '../../games/games.js';
import { wordsFor } from '../state/differences.js';
import { builtInPins, joinedPins, packField, pinOf } from './packs.js';
import { addSeat } from './seats.js';

export const settingsSchema = z.strictObject(
  Object.fromEntries(games.settings.map(({ name, schema }) => [name, schema.optional()])),
);

export const standardSettings = Object.fromEntries(
  games.settings.map(({ name, standard }) => [name, standard]),
);

const choices = {
  dice: diceModeSchema
    .optional()
    .describe('`server` rolls everything; with `table`, commands may bring real dice.')
    .meta(OFTEN),
  settings: settingsSchema.optional(),
};

const newCampaign = {
  name: nameField,
  ...choices,
  packs: z
    .array(packField)
    .max(LIMITS.packs)
    .optional()
    .describe('Packs to play with on top of the built-in ones. An id names a built-in pack.'),
  builtInPacks: z.boolean().optional().describe('With false, only `packs` are played.'),
};
/** The external id is kept beside the log, so that no fork or import has it too. */
export const newCampaignSchema = z.strictObject({ ...newCampaign, externalId: externalIdField.optional() });

const storedSettings = z.record(z.string(), z.unknown());

export const campaignCreated = defineEvent({
  type: 'campaign.created',
  telling: () => 'detail',
  data: {
    name: z.string(),
    dice: diceModeSchema,
    settings: storedSettings,
    packs: z.array(pinnedPackSchema),
  },
  evolve: (state, data) => ({ ...state, ...data }),
  sentence: ({ name }) => `The campaign "${name}" begins.`,
});

export const campaignConfigured = defineEvent({
  type: 'campaign.configured',
  data: { name: z.string().optional(), dice: diceModeSchema.optional(), settings: storedSettings.optional() },
  evolve: (state, { name = state.name, dice = state.dice, settings }) => ({
    ...state,
    name,
    dice,
    settings: { ...state.settings, ...settings },
  }),
  sentence: ({ name, dice, settings }) => {
    const changes = sortedEntries<unknown>({ name, dice, ...settings }).filter(
      ([, value]) => value !== undefined,
    );
    return `The GM sets ${listed(changes.map(([key, value]) => `${spelledOut(key)} to ${wordsFor(value)}`)) || 'nothing anew'}.`;
  },
});

export const createCampaign = defineCommand({
  type: 'campaign.create',
  summary: 'Begin a campaign, with its first GM and its first session.',
  by: 'gm',
  group: CAMPAIGN,
  fields: newCampaign,
  check({ rules }, { name, dice = 'server', settings, packs: given = [], builtInPacks = true }) {
    const pins = allOrRefusal(given, (pack, index) => pinOf(rules, pack, ['packs', index]));
    if (pins instanceof Refusal) return pins;
    const packs = joinedPins([...(builtInPacks ? builtInPins(rules) : []), ...pins]);
    return doing((table) => {
      table.record(campaignCreated, { name, dice, settings: { ...standardSettings, ...settings }, packs });
      addSeat(table, table.seat);
      openSession(table, 1);
    });
  },
  propose: () => [],
});

const configure = defineCommand({
  type: 'campaign.configure',
  summary: "Change the campaign's name, dice or settings. What is left out stays as it was.",
  by: 'gm',
  group: CAMPAIGN,
  fields: { name: nameField.optional().meta(OFTEN), ...choices },
  check: ({ state: before }, { name, dice, settings }) =>
    doing((table) => {
      table.record(campaignConfigured, { name, dice, settings });
      for (const setting of games.settings) setting.changed?.(table, setting.of(before));
    }),
  propose: ({ state }) => [
    {
      for: GM,
      title: 'Change the settings',
      examples: [{ name: state.name }],
      present: () => ({ name: state.name, dice: state.dice }),
    },
  ],
});

export const setup: Game = { commands: [configure], events: [campaignCreated, campaignConfigured] };
