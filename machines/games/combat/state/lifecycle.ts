import type { Moment } from '../../../core/game.js';
import { againstRules, notNow, Refusal, type Verdict } from '../../../core/refusal.js';
import type { Fight, Intent } from './flow.js';
import { findOwnIntent, ownIntents } from './intents.js';

/** Where an intent stands. It is finer than the stored `status`, and is read from it. */
export type Stage =
  | 'declared'
  | 'proposed'
  | 'assessed'
  | 'committed'
  | 'begun'
  | 'moving'
  | 'disturbed'
  | 'overcome'
  | 'impossible'
  | 'continued'
  | 'resolved'
  | 'withdrawn';

export function stageOf({ status, reaction, move, revisit, overcome, outcome }: Intent): Stage {
  if (outcome === 'continued') return outcome;
  if (status === 'declared') return reaction ? 'proposed' : 'declared';
  if (status !== 'committed' && status !== 'begun') return status;
  if (move !== undefined) return 'moving';
  if (revisit) return 'disturbed';
  return overcome ? 'overcome' : status;
}

export interface Row {
  title: string;
  /** How a refusal describes an intent that stands here. */
  is: string;
  /** Whose turn it is, and the commands that they are asked for, the obvious one first. */
  waits?: [who: 'gm' | 'owner', ...commands: string[]];
  /** Each command that fits, and where it can lead. `auto` is what can befall it meanwhile. */
  on: Record<string, readonly Stage[]>;
}

/** Once the round is being resolved, a plan changes by a pivot, and one that is taken back is spent. */
const pivoting = { 'combat.pivot': ['declared'] } as const;
const reassessing = { 'combat.assess': ['assessed', 'committed'], 'combat.withdraw': ['resolved'] } as const;
const rethinking = {
  ...reassessing,
  ...pivoting,
  'combat.revise': ['declared'],
  'combat.withdraw': ['withdrawn', 'resolved'],
} as const;
const resolving = {
  'combat.resolve': ['resolved', 'continued'],
  'combat.act': ['moving'],
  'move.declare': ['moving'],
} as const;

/** Commands that may leave an intent as it stands. */
const keeping = (stage: Stage, ...commands: string[]): Row['on'] =>
  Object.fromEntries(commands.map((type) => [type, [stage]]));

/** The whole life of a Main Intent or a reaction. Refusals, waits and its diagram are all read from here. */
export const LIFECYCLE: Record<Stage, Row> = {
  declared: {
    title: 'Declared: the GM assesses it',
    is: 'waits for the GM to assess it',
    waits: ['gm', 'combat.assess'],
    on: { ...rethinking, ...keeping('declared', 'combat.call'), auto: ['resolved'] },
  },
  proposed: {
    title: 'A reaction: the GM allows or denies it',
    is: 'waits for the GM to allow or deny it',
    waits: ['gm', 'combat.allow', 'combat.deny'],
    on: {
      'combat.allow': ['assessed', 'committed'],
      'combat.deny': ['withdrawn'],
      'combat.withdraw': ['withdrawn'],
      ...keeping('proposed', 'combat.call'),
      auto: ['resolved'],
    },
  },
  assessed: {
    title: 'Assessed: its owner agrees, or thinks again',
    is: 'is not agreed: its owner, or the GM for them, must commit, revise or withdraw',
    waits: ['owner', 'combat.commit', 'combat.revise', 'combat.pivot', 'combat.withdraw'],
    on: {
      'combat.commit': ['committed', 'disturbed'],
      ...rethinking,
      ...keeping('assessed', 'combat.call'),
      auto: ['resolved'],
    },
  },
  committed: {
    title: 'Agreed: it is resolved when its time comes',
    is: 'is agreed already, and not yet resolved',
    waits: ['gm', 'combat.resolve'],
    on: {
      'combat.begin': ['begun'],
      ...resolving,
      'combat.revisit': ['committed', 'impossible'],
      'combat.contest': ['committed', 'overcome'],
      ...rethinking,
      ...keeping('committed', 'combat.call', 'combat.clash'),
      auto: ['disturbed', 'resolved'],
    },
  },
  begun: {
    title: 'Under way: others can react to it',
    is: 'is under way already',
    waits: ['gm', 'combat.resolve'],
    on: {
      ...resolving,
      'combat.revisit': ['begun', 'impossible'],
      'combat.contest': ['begun', 'overcome'],
      ...reassessing,
      ...keeping('begun', 'combat.call'),
      auto: ['disturbed', 'resolved'],
    },
  },
  moving: {
    title: 'A move resolves it',
    is: 'is being resolved by a move, which must be finished or cancelled first',
    on: { 'combat.contest': ['moving', 'overcome'], auto: ['resolved', 'begun', 'withdrawn'] },
  },
  disturbed: {
    title: 'Its channeller was hit: the GM revisits it',
    is: 'is channelled work, and its owner was hit. The GM must revisit it first',
    waits: ['gm', 'combat.revisit'],
    on: {
      'combat.revisit': ['committed', 'begun', 'overcome', 'impossible'],
      ...rethinking,
      ...keeping('disturbed', 'combat.call', 'combat.clash', 'combat.contest'),
      auto: ['resolved'],
    },
  },
  overcome: {
    title: 'It lost a contest: it fails, or is changed',
    is: 'lost its contest. It can fail, be pivoted, or be reassessed',
    waits: ['gm', 'combat.resolve'],
    on: {
      'combat.resolve': ['resolved'],
      'combat.revisit': ['overcome', 'impossible'],
      ...reassessing,
      ...pivoting,
      ...keeping('overcome', 'combat.begin', 'combat.clash', 'combat.contest'),
      auto: ['disturbed', 'resolved'],
    },
  },
  impossible: {
    title: 'No longer possible: its owner changes or drops it',
    is: 'is no longer possible: its owner must pivot or withdraw it',
    waits: ['owner', 'combat.pivot', 'combat.withdraw'],
    on: { 'combat.revisit': ['committed', 'overcome'], ...reassessing, ...pivoting, auto: ['resolved'] },
  },
  continued: {
    title: 'Channelled work: it goes on next round',
    is: 'is resolved already for this round',
    on: { auto: ['committed', 'disturbed', 'resolved'] },
  },
  resolved: { title: 'Resolved', is: 'is resolved already', on: {} },
  withdrawn: { title: 'Withdrawn', is: 'is withdrawn', on: {} },
};

export const howItStands = (intent: Intent): string => `"${intent.id}" ${LIFECYCLE[stageOf(intent)].is}.`;

export const fits = (intent: Intent, command: string): boolean =>
  Object.hasOwn(LIFECYCLE[stageOf(intent)].on, command);

export function refuseUnfit(intent: Intent, command: string): Verdict {
  if (fits(intent, command)) return undefined;
  return (stageOf(intent) === 'overcome' ? againstRules : notNow)(howItStands(intent));
}

/** The intent that a command names, if this seat may send it that command at its stage. */
export function findIntentFor(moment: Moment, fight: Fight, id: string, command: string): Intent | Refusal {
  const intent = findOwnIntent(moment, fight, id);
  return intent instanceof Refusal ? intent : (refuseUnfit(intent, command) ?? intent);
}

export function intentsFor(moment: Moment, fight: Fight, command: string): Intent[] {
  return ownIntents(moment, fight).filter((intent) => fits(intent, command));
}
