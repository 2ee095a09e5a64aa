import { amountText, conditionText, provisoText } from '../../core/condition-text.js';
import type { Effect } from '../../core/effect.js';
import type { Rules } from '../../core/game.js';
import { metaOf, nodeAt } from '../../core/machine.js';
import { capitalised, listed, signed, spelledOut, titled } from '../../core/words.js';
import { moveMachine } from '../../games/moves/rules/machine.js';
import { isRolled, type Move } from '../../games/moves/pack/compile.js';
import { countsModifier } from '../../games/moves/pack/dice.js';
import type { Fields } from '../../games/moves/pack/field.js';
import type { Ask, Option } from '../../games/moves/pack/format.js';
import { blanked, effectText } from '../../games/moves/pack/effect-text.js';
import type { DescribedOption, DescribedState, Stage } from './schema.js';

const UNSTABLE = 'stabilityCheck.unstable';

type Particulars = Partial<DescribedState>;

const note = (lead: string, items: readonly string[]): string[] =>
  items.length > 0 ? [`${lead} ${listed(items)}`] : [];

const namesOf = (fields: Fields): string[] => Object.keys(fields).map(spelledOut);

export const effectTexts = (rules: Rules, effects: readonly Effect[], lead = ''): string[] =>
  effects.map((effect) => lead + effectText(rules, effect));

/** A reference needs no brackets but its own: `[modifier]d6`. */
const diceWords = (dice: string): string => amountText(dice).replace(/\((\[[^[\]]*\])\)/g, '$1');

function diceNotes({ dice, namedDice = {}, attributes }: Move): string[] {
  const attribute = listed(attributes.map(titled), 'or');
  const isPool = [dice, ...Object.values(namedDice)].some(countsModifier);
  return [
    ...(isPool
      ? [diceWords(dice), attribute && `Modifier: ${attribute}`].filter(Boolean)
      : [[diceWords(dice), attribute].filter(Boolean).join(' + ')]),
    ...Object.entries(namedDice).map(([name, written]) => `${titled(name)}: ${diceWords(written)}`),
  ];
}

const boundWords = (bound: number | string): string =>
  typeof bound === 'number' ? signed(bound) : amountText(bound);

function rollNotes(move: Move): string[] {
  const { ifNone, swaps, modifiers, helpers, cap } = move;
  const limits = [
    ...(cap?.min === undefined ? [] : [`at least ${boundWords(cap.min)}`]),
    ...(cap?.max === undefined ? [] : [`at most ${boundWords(cap.max)}`]),
  ];
  return [
    ...diceNotes(move),
    ...(ifNone === undefined ? [] : [`With no dice: ${diceWords(ifNone)}`]),
    ...swaps.map(({ attribute, when }) => `${titled(attribute)} instead ${provisoText({ when })}`),
    ...note(
      'Counting:',
      modifiers.map(({ reason }) => blanked(reason)),
    ),
    ...note(
      'Helpers:',
      helpers.map(({ title }) => title),
    ),
    ...note('Modifier:', limits),
  ];
}

function optionOf(rules: Rules, option: Option): DescribedOption {
  return {
    id: option.id,
    title: blanked(option.title),
    text: option.text && blanked(option.text),
    proviso: provisoText(option) || undefined,
    effects: [...effectTexts(rules, option.effects), ...(option.open ? ['The GM may add effects'] : [])],
  };
}

function askParticulars(rules: Rules, ask: Ask): Particulars {
  if (ask.type === 'hard-move') return {};
  if (ask.type === 'answer') return { notes: note('Fills in:', namesOf(ask.fields)) };
  const { type, count, mayIgnore, options } = ask;
  const ignoring = mayIgnore ? `. A harmless pick may be ignored if ${conditionText(mayIgnore)}` : '';
  return {
    notes: [`Pick ${amountText(count)}${type === 'offer' ? ' of those offered' : ''}${ignoring}`],
    options: options.map((option) => optionOf(rules, option)),
  };
}

/** What the pack says of each step of a move, by the id of the step's state. */
export function stepsOf(rules: Rules, move: Move): Map<string, Particulars> {
  const { awaits } = metaOf(nodeAt(moveMachine(move), UNSTABLE));
  const answers = awaits.map((command) => command.replace('move.', ''));
  return new Map<string, Particulars>([
    [UNSTABLE, { notes: [capitalised(listed(answers, 'or'))] }],
    // The machine never waits here, because the player's declaration is what starts it.
    [
      'declare',
      {
        actor: 'player',
        notes: note('Fills in:', namesOf(move.declaration)),
      },
    ],
    [
      'stabilityCheck.ruling',
      { notes: note('Rules on:', namesOf(move.ruling)), effects: effectTexts(rules, move.afterCheck) },
    ],
    [
      'roll',
      { notes: isRolled(move) ? rollNotes(move) : [], effects: effectTexts(rules, move.cost, 'Cost: ') },
    ],
    ['band', { effects: effectTexts(rules, move.always) }],
    ['resolved', { effects: effectTexts(rules, move.finally) }],
    ...move.bands.flatMap((band) =>
      band.asks.map((ask): [string, Particulars] => [
        `choose.${band.id}.${ask.id}`,
        askParticulars(rules, ask),
      ]),
    ),
  ]);
}

/** What an overview says of a move's main steps, by their ids. */
export function stageWordsOf(move: Move): Map<string, Partial<Stage>> {
  const check = move.check === true ? 'The GM rules on it.' : 'The GM rules, if there is a doubt.';
  return new Map<string, Partial<Stage>>([
    ['declare', { summary: ['The player says what they do.'] }],
    ['stabilityCheck', { title: 'Check', summary: [check] }],
    ['roll', isRolled(move) ? { summary: diceNotes(move) } : { title: 'No roll' }],
    ['band', isRolled(move) ? { summary: [] } : { title: 'Outcome' }],
  ]);
}
