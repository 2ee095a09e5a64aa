import { z } from 'zod';
import { aimOf } from '../../common/aim.js';
import { blowsAt } from '../../common/attack.js';
import { forTheAction } from '../../common/expiry.js';
import { landSpell } from '../../common/hit.js';
import { glimpseDeed } from '../../common/veiled-deed.js';
import { diceField, diceFieldFor, roll } from '../../core/dice.js';
import { idField, listOf, nameField, OFTEN, textField } from '../../core/fields.js';
import { defineFlowCommand } from '../../core/flow-command.js';
import type { Moment } from '../../core/game.js';
import { oddsOf } from '../../core/odds.js';
import { invalidAt } from '../../core/parse.js';
import { doing, recording } from '../../core/plan.js';
import { againstRules, notFound, notNow, Refusal, type Verdict } from '../../core/refusal.js';
import { defineSetting } from '../../core/setting.js';
import { findEach, knownSheets, type Sheet, sheetOf } from '../../core/sheet.js';
import { screenOf } from '../../core/veil.js';
import { findNamed, quoted, sameWords, whatWouldWork } from '../../core/words.js';
import { ESSENCE_GROUP, isCaster, type Spell, warriorOf } from './caster.js';
import { abilityUsed, casterAttuned, spellCast } from './events.js';
import type { Battle } from './flow.js';
import { changePool, refuseNonCaster } from './pool.js';
import { dueToAttune, endAction } from './round.js';
import { findWarrior, listedWarriors } from './warriors.js';

export const incantationLimit = defineSetting('incantationLimit', z.enum(['spell', 'caster']), 'spell');

const SIX_D6 = [6, 6, 6, 6, 6, 6];
/** A 6 always fails. */
const HIGHEST_SUCCESS = 5;

const needsOf = (sheet: Sheet): number => Math.min(warriorOf(sheet).spellcaster ?? 0, HIGHEST_SUCCESS);

const successesIn = (dice: readonly number[], needs: number): number =>
  dice.filter((face) => face <= needs).length;

function refuseAttuning(battle: Battle, sheet: Sheet): Verdict {
  if (battle.attuned.includes(sheet.id))
    return againstRules(`${sheet.name} has rolled for Attunement in this phase.`);
  return battle.commanded.includes(sheet.id)
    ? againstRules(`Attunement comes before ${sheet.name}'s Command Ability.`)
    : refuseNonCaster(sheet);
}

export const attune = defineFlowCommand('essence', {
  type: 'essence.attune',
  summary: 'Roll six dice for Essence, once in each Command Phase.',
  by: 'player',
  group: ESSENCE_GROUP,
  fields: { character: idField, dice: diceField },
  check(moment, battle, { character, dice: entered }) {
    const sheet = findWarrior(moment, battle, character);
    if (sheet instanceof Refusal) return sheet;
    return (
      refuseAttuning(battle, sheet) ??
      ((table) => {
        const thrown = table.before(screenOf(sheet), () => roll(table, SIX_D6, { entered }));
        if (thrown instanceof Refusal) return thrown;
        const needs = needsOf(sheet);
        const successes = successesIn(thrown.dice, needs);
        table.record(casterAttuned, { character, ...thrown, needs, successes }, screenOf(sheet));
        changePool(table, sheet, successes, 'Attunement');
        return undefined;
      })
    );
  },
  odds({ state }, _battle, { character }) {
    const needs = needsOf(sheetOf(state, character));
    return oddsOf(SIX_D6, [], (dice) => String(successesIn(dice, needs)));
  },
  propose: (moment, battle) =>
    listedWarriors(moment, battle)
      .filter(isCaster)
      .map(({ id, name }) => ({
        for: id,
        title: `${name}: roll for Attunement`,
        fixed: { character: id },
        narrow: () => ({ dice: diceFieldFor(moment.state, SIX_D6) }),
      })),
});

function refuseCommandAbility({ state }: Moment, battle: Battle, sheet: Sheet): Verdict {
  if (battle.step !== 'commandPhase') return notNow('A Command Ability is for the Command Phase.');
  if (battle.commanded.includes(sheet.id))
    return againstRules(`${sheet.name} has used a Command Ability in this phase, and has only one.`);
  return dueToAttune(state, battle).includes(sheet)
    ? againstRules(`${sheet.name} must roll for Attunement first.`)
    : undefined;
}

export const useAbility = defineFlowCommand('essence', {
  type: 'essence.command',
  summary: "Use a Character's Command Ability that is no spell. It counts as their one for the phase.",
  by: 'player',
  group: ESSENCE_GROUP,
  fields: { character: idField, text: textField.meta({ title: 'The ability' }) },
  check(moment, battle, { character, text }) {
    const sheet = findWarrior(moment, battle, character);
    if (sheet instanceof Refusal) return sheet;
    if (!warriorOf(sheet).character)
      return againstRules(
        `${sheet.name} lacks the Character role, so only a spell can be their Command Ability.`,
      );
    return refuseCommandAbility(moment, battle, sheet) ?? recording(abilityUsed, { character, text });
  },
  propose: (moment, battle) =>
    listedWarriors(moment, battle).map(({ id, name }) => ({
      for: id,
      title: `${name}: use a Command Ability`,
      fixed: { character: id },
      examples: [{ text: 'Hold the line' }],
    })),
});

function refuseIncantation(
  { state }: Moment,
  battle: Battle,
  sheet: Sheet,
  spell: Spell,
  distance?: number,
): Verdict {
  if (battle.active === undefined) return notNow('An Incantation is cast during an Activation.');
  const { commandRange } = warriorOf(sheet);
  if (commandRange !== undefined && distance === undefined)
    return invalidAt(['distance'], 'is missing; say how far off the trigger is');
  if ((distance ?? 0) > (commandRange ?? Infinity))
    return againstRules(`That is beyond ${sheet.name}'s Command Range of ${commandRange ?? 0}.`);
  const byAnyone = incantationLimit.of(state) === 'spell';
  const repeats = battle.incanted.some(
    ({ name, character }) => sameWords(name, spell.name) && (byAnyone || character === sheet.id),
  );
  return repeats
    ? againstRules(`${spell.name} has been cast in this Activation, and can be only once.`)
    : undefined;
}

function refuseTiming(
  moment: Moment,
  battle: Battle,
  sheet: Sheet,
  spell: Spell,
  distance?: number,
): Verdict {
  if (spell.type === 'commandAbility') return refuseCommandAbility(moment, battle, sheet);
  if (spell.type === 'incantation') return refuseIncantation(moment, battle, sheet, spell, distance);
  return battle.active === sheet.id
    ? undefined
    : notNow(`A Unique Action is for ${sheet.name}'s own Activation.`);
}

function refuseCaster(sheet: Sheet, { name, cost }: Spell): Verdict {
  const { broken, pool } = warriorOf(sheet);
  if (broken) return againstRules(`${sheet.name} is Broken, and can cast nothing.`);
  return (
    refuseNonCaster(sheet) ??
    (pool < cost ? againstRules(`${name} costs ${cost} Essence, and ${sheet.name} has ${pool}.`) : undefined)
  );
}

function findSpell(sheet: Sheet, named: string): Spell | Refusal {
  const { spells } = warriorOf(sheet);
  const spell = spells.find(({ id }) => id === named) ?? findNamed(spells, named);
  return (
    spell ??
    notFound(
      `${sheet.name} has no spell ${quoted(named)}. ${whatWouldWork(
        named,
        spells.map(({ id }) => id),
      )}`,
    )
  );
}

/** It has to be said only by a caster who has a Command Range. */
function distanceFieldFor(sheet: Sheet): z.ZodType {
  const { commandRange } = warriorOf(sheet);
  const distance = z.number().min(0);
  return commandRange === undefined ? distance.optional() : distance.max(commandRange);
}

export const cast = defineFlowCommand('essence', {
  type: 'essence.cast',
  summary: 'Spend Essence on a spell: a Command Ability, an Incantation or a Unique Action.',
  by: 'player',
  group: ESSENCE_GROUP,
  fields: {
    character: idField,
    spell: nameField.describe('Its id or its name.'),
    distance: z
      .number()
      .min(0)
      .optional()
      .describe('For an Incantation, how far the caster is from what triggers it.'),
    targets: listOf(idField)
      .optional()
      .describe('The warriors whom its effects land on; by default, the caster.')
      .meta(OFTEN),
  },
  check(moment, battle, { character, spell: named, distance, targets = [character] }) {
    const sheet = findWarrior(moment, battle, character);
    if (sheet instanceof Refusal) return sheet;
    const spell = findSpell(sheet, named);
    if (spell instanceof Refusal) return spell;
    const hit = findEach(moment, targets);
    if (hit instanceof Refusal) return hit;
    const absent = hit.find(({ id }) => !battle.warriors.includes(id));
    if (absent) return againstRules(`${absent.name} is not in this battle.`);
    const refusal = refuseTiming(moment, battle, sheet, spell, distance) ?? refuseCaster(sheet, spell);
    if (refusal) return refusal;

    return doing((table) => {
      if (spell.type === 'uniqueAction' && battle.action?.spell !== undefined) endAction(table, battle);
      table.before(screenOf(sheet), () => {
        const { id, name, type: spellType, criteria, effects = [] } = spell;
        table.record(spellCast, { character, spell: id, name, spellType, criteria, distance });
        glimpseDeed(table, sheet, 'spell');
        changePool(table, sheet, -spell.cost, name);
        landSpell(table, {
          name,
          source: character,
          blows: blowsAt(targets, character),
          effects: spellType === 'incantation' ? forTheAction(table, effects) : effects,
        });
      });
    });
  },
  propose(moment, battle) {
    const among = knownSheets(moment).filter(({ id }) => battle.warriors.includes(id));
    return listedWarriors(moment, battle).flatMap((sheet) =>
      warriorOf(sheet).spells.map(({ id, name, type, cost, effects }) => {
        const aim = aimOf(moment, { user: sheet, effects, among });
        return {
          for: sheet.id,
          title: `${sheet.name}: cast ${name}${aim.on}, for ${cost} Essence`,
          fixed: { character: sheet.id, spell: id },
          sense: aim.sense,
          examples: [{ ...(type === 'incantation' && { distance: 0 }), ...aim.example }],
          suggests: aim.suggests,
          narrow: () => ({
            distance: type === 'incantation' ? distanceFieldFor(sheet) : undefined,
            targets: aim.field(),
          }),
        };
      }),
    );
  },
});
