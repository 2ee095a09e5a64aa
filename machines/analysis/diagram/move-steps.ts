import { conditionText, provisoText } from '../../core/condition-text.js';
import type { Effect } from '../../core/effect.js';
import type { Rules } from '../../core/game.js';
import { metaOf, nodeAt } from '../../core/machine.js';
import { capitalised, listed, signed, spelledOut, titled } from '../../core/words.js';
import { moveMachine } from '../../move/machine.js';
import { isRolled, type Move } from '../../move/pack/compile.js';
import type { Fields } from '../../move/pack/field.js';
import type { Ask, Option } from '../../move/pack/format.js';
import { blanked, effectText } from '../effect-text.js';
import type { DescribedOption, DescribedState } from './schema.js';

const UNSTABLE = 'stabilityCheck.unstable';

type Particulars = Partial<DescribedState>;

const note = (lead: string, items: readonly string[]): string[] =>
  items.length > 0 ? [`${lead} ${listed(items)}`] : [];

const namesOf = (fields: Fields): string[] => Object.keys(fields).map(spelledOut);

export const effectTexts = (rules: Rules, effects: readonly Effect[], lead = ''): string[] =>
  effects.map((effect) => lead + effectText(rules, effect));

function rollNotes({ dice, attributes, swaps, modifiers, helpers, cap }: Move): string[] {
  const limits = [
    ...(cap?.min === undefined ? [] : [`at least ${signed(cap.min)}`]),
    ...(cap?.max === undefined ? [] : [`at most ${signed(cap.max)}`]),
  ];
  return [
    [dice, listed(attributes.map(titled), 'or')].filter(Boolean).join(' + '),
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
    notes: [`Pick ${count}${type === 'offer' ? ' of those offered' : ''}${ignoring}`],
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
