import { z } from 'zod';
import { STORY } from '../../common/groups.js';
import { defineCommand, type Proposal } from '../../core/command.js';
import { diceField } from '../../core/dice.js';
import { type Formula, formulaOf, type Meaning, reachOf, sidesOf } from '../../core/formula.js';
import { OPERATIONS } from '../../core/expression-operations.js';
import { readExpression, Slip } from '../../core/expression.js';
import { asFaces, formulaRolled, throwFormula } from '../../core/formula-throwing.js';
import { idField, nameField, OFTEN, optionalChoice } from '../../core/fields.js';
import type { Game, Moment } from '../../core/game.js';
import { invalidAt } from '../../core/parse.js';
import { Refusal } from '../../core/refusal.js';
import { actsFor } from '../../core/seat.js';
import { attributeOf, findOwnSheet, knownSheets, type Sheet, sheetChoices } from '../../core/sheet.js';
import { screenOf } from '../../core/veil.js';
import { quoted, sameWords, whatWouldWork } from '../../core/words.js';
import { namesInPlay } from '../state/names-in-play.js';

const EXAMPLES = 'Write dice such as "2d6 + 1", "d20" or "4d6kh3".';

/** Those who come from a dice bot begin with its command, and end with a remark. */
function partsOf(typed: string): { formula: string; remark?: string } {
  const [formula = '', ...rest] = typed.replace(/^\s*(?:[/!]r(?:oll)?(?![a-ce-z])|roll\s)/i, '').split('#');
  return { formula: formula.trim(), remark: rest.join('#').trim() || undefined };
}

const ownSheets = (moment: Moment): Sheet[] =>
  knownSheets(moment).filter(({ id }) => actsFor(moment.seat, id));

/** A player with one character rolls as that one. */
function rollerOf(moment: Moment, character: string | undefined): Sheet | Refusal | undefined {
  if (character !== undefined) return findOwnSheet(moment, character);
  const [only, other] = moment.seat.role === 'gm' ? [] : ownSheets(moment);
  return other ? undefined : only;
}

function attributesOf(moment: Moment, sheet: Sheet | undefined): Meaning {
  return (name) => {
    if (name.kind === 'reference')
      throw new Slip(name.at, 'name an attribute with no $, as in "2d6 + physical"');
    const known = namesInPlay(moment).attributes.map(({ id }) => id);
    const attribute = known.find((id) => sameWords(id, name.word));
    if (attribute === undefined)
      throw new Slip(
        name.at,
        `${quoted(name.word)} is neither dice nor an attribute. ${whatWouldWork(name.word, known)}`,
      );
    if (!sheet) throw new Slip(name.at, `say whose ${attribute} is added, by naming a character`);
    return attributeOf(sheet, attribute);
  };
}

function readRoll(typed: string, meaning: Meaning): Formula | Refusal {
  const wrong = (problem: string): Refusal => invalidAt(['formula'], problem);
  const expression = readExpression(typed);
  if (expression instanceof Slip) return wrong(`${expression.message.replace(/\.$/, '')}. ${EXAMPLES}`);
  const formula = formulaOf(expression, meaning);
  if (formula instanceof Slip) return wrong(formula.message);
  if (sidesOf(formula).length === 0) return wrong(`there are no dice in it. ${EXAMPLES}`);
  if (formula.kind === 'call' && OPERATIONS[formula.name].gives === 'truth')
    return wrong('a roll gives a total, and no comparison. To count successes, write "5d10 count >= 8"');
  return Number.isSafeInteger(reachOf(formula)) ? formula : wrong('its total could be too large to count');
}

const proposeRoll = (moment: Moment): Proposal[] => [
  {
    title: 'Roll dice',
    examples: [{ formula: '2d6' }],
    narrow() {
      const sheets = ownSheets(moment);
      const isPlain = moment.seat.role !== 'gm' && sheets.length === 1;
      return {
        character: isPlain ? undefined : optionalChoice(sheetChoices(sheets)),
        ...(moment.state.dice === 'server' && { dice: undefined }),
      };
    },
  },
];

const rollDice = defineCommand({
  type: 'dice.roll',
  summary: 'Roll any dice, outside a move.',
  by: 'player',
  group: STORY,
  fields: {
    formula: nameField
      .describe('Such as 2d6 + 1, d20 + physical, 4d6kh3, d66, d% or 4dF.')
      .meta({ title: 'Dice', examples: ['2d6', 'd20 + 2', '4d6kh3'] }),
    reason: nameField.optional().meta({ title: 'What for', ...OFTEN }),
    character: idField.optional().describe("Who rolls. By default, a player's only character.").meta(OFTEN),
    secret: z.boolean().optional().describe('Only the roller and the GMs see it.').meta(OFTEN),
    dice: diceField,
  },
  check(moment, { character, secret, dice, ...command }) {
    const { seat } = moment;
    const { formula: typed, remark } = partsOf(command.formula);
    const { reason = remark } = command;
    const sheet = rollerOf(moment, character);
    if (sheet instanceof Refusal) return sheet;
    const formula = readRoll(typed, attributesOf(moment, sheet));
    if (formula instanceof Refusal) return formula;
    const faces = dice && asFaces([formula], dice);
    if (faces instanceof Refusal) return faces;
    const who = sheet ? { character: sheet.id } : { roller: seat.name };
    const audience = secret ? { seats: [seat.id] } : screenOf(sheet);
    return (table) => {
      const total = table.before(audience, () =>
        throwFormula(table, formula, { formula: typed, reason, ...who }, faces),
      );
      return total instanceof Refusal ? total : undefined;
    };
  },
  propose: (moment) => [{ standing: moment.seat.id, propose: proposeRoll }],
});

export const plainDice: Game = { commands: [rollDice], events: [formulaRolled] };
