import type { State } from 'tablelog/client';
import { flowName as panelName } from '../board/wording';
import { capitalised, inWords } from '../parts/words';

type ByType = Record<string, string | undefined>;

const DEEDS: ByType = {
  'campaign.configure': 'Save',
  'character.change': 'Save',
  'combat.breakTie': 'Rule',
  'combat.clash': 'Call for the roll',
  'combat.contest': 'Call for the roll',
  'combat.revisit': 'Rule',
  'combat.sustain': 'Add',
  'combat.upkeep': 'Keep it up',
  'essence.beginAction': 'Take the Action',
  'essence.command': 'Use it',
  'glyph.stabilize': 'Stabilise',
  'mana.sense': 'Tell',
  'mana.setPlace': 'Build',
  'move.check': 'Rule',
  'move.proceed': 'Go ahead',
};

const KINDS: ByType = {
  'character.change': 'Change a sheet',
  'character.remove': 'Remove a character',
  'combat.remove': 'Take someone out',
  'combat.revisit': 'Say if still possible',
  'combat.release': 'Let go of an effect',
  'combat.upkeep': 'Keep up an effect',
  'essence.break': 'Broken or rallied',
  'essence.grant': 'Grant Essence',
  'essence.remove': 'Take someone out',
  'item.give': 'Hand over an item',
  'item.use': 'Use an item',
  'mana.destroy': 'Destroy a permanent',
  'mana.learn': 'Add a spell to a book',
  'mana.sense': 'Tell of an enchantment',
  'mana.wane': 'Let mana wane',
  'mana.wax': 'Let mana wax',
  'pack.install': 'Play with a pack',
};

const WAITS: ByType = {
  'combat.advance': 'move the round on',
  'combat.allow': 'rule on a reaction',
  'combat.breakTie': 'rule on a tie',
  'combat.deny': 'rule on a reaction',
  'combat.revisit': 'say if an intent is still possible',
  'combat.upkeep': 'keep up an effect',
  'essence.advance': 'move the round on',
  'essence.beginAction': 'take an Action',
  'essence.endAction': 'end the Action',
  'essence.endActivation': 'end the Activation',
  'mana.endRound': 'end the round',
  'move.check': 'check the declaration',
  'move.narrate': 'say what happens',
  'move.offer': 'make an offer',
  'move.proceed': 'go ahead',
};

const verbOf = (type: string): string => inWords(type.slice(type.indexOf('.') + 1));

/** The word on the button that sends a form. */
export const deedOf = (type: string): string => DEEDS[type] ?? verbOf(type);

/** What several actions of one type are called together. */
export const kindOf = (type: string): string => KINDS[type] ?? verbOf(type);

/** As it follows "to". */
export const waitOf = (type: string): string => WAITS[type] ?? verbOf(type).toLowerCase();

export function flowName({ flows, characters }: State, id: string): string {
  const flow = flows[id];
  switch (flow?.kind) {
    case 'move':
      return `${characters[flow.character]?.name ?? 'Someone'}'s ${flow.name}`;
    case 'combat':
    case 'essence':
      return panelName(flow);
    default:
      return 'The mana round';
  }
}

/** A title without the name that the heading above it gives. */
export function withoutName(title: string, name: string | undefined): string {
  const short = name !== undefined && title.startsWith(`${name}: `) ? title.slice(name.length + 2) : title;
  return capitalised(short);
}
