import type { EventKind, GameEvent } from '../../core/event.js';
import { flowTransitioned } from '../../core/flow.js';
import { AUTO } from '../../core/machine.js';
import { intentAssessed, intentCommitted, reactionAllowed } from '../../games/combat/events/agreeing.js';
import { intentOvercome } from '../../games/combat/events/collision.js';
import { intentDeclared, intentRevised, intentWithdrawn } from '../../games/combat/events/planning.js';
import {
  channelHit,
  intentBegun,
  intentResolved,
  intentRevisited,
  moveAbandoned,
} from '../../games/combat/events/resolving.js';
import { MACHINE, roundOpened } from '../../games/combat/events/round.js';
import { intentMachine } from '../../games/combat/rules/intent-machine.js';
import type { Stage } from '../../games/combat/state/lifecycle.js';
import { chartFrom } from '../chart.js';
import { dataOf } from '../story/telling.js';
import type { Counts } from './counts.js';

/** The commands of a fight that are counted by the intents that they befall, since one command can befall many. */
const DEEDS = new Map([
  ['combat.declare', 'intent declared'],
  ['combat.repeat', 'intent repeated'],
  ['combat.react', 'reaction declared'],
  ['combat.assess', 'intent assessed'],
  ['combat.allow', 'reaction allowed'],
  ['combat.deny', 'reaction denied'],
  ['combat.commit', 'intent committed to'],
  ['combat.revise', 'intent revised'],
  ['combat.pivot', 'intent pivoted'],
  ['combat.begin', 'intent begun'],
  ['combat.act', 'move made for an intent'],
  ['combat.revisit', 'intent revisited'],
  ['combat.resolve', 'intent resolved'],
  ['combat.withdraw', 'intent withdrawn or dropped'],
]);

export const isCountedByIntent = (trigger: string): boolean => DEEDS.has(trigger);

interface Change {
  intent: string;
  trigger: string;
  to: Stage;
}

const on =
  <Data extends { intent: string }>(kind: EventKind<Data>, read: (data: Data) => [string, Stage]) =>
  (event: GameEvent): Change[] => {
    const data = dataOf(kind, event);
    if (!data) return [];
    const [trigger, to] = read(data);
    return [{ intent: data.intent, trigger, to }];
  };

const CHANGES = [
  on(intentDeclared, ({ reaction, repeated }) =>
    reaction ? ['combat.react', 'proposed'] : [repeated ? 'combat.repeat' : 'combat.declare', 'declared'],
  ),
  on(intentAssessed, ({ agreed }) => ['combat.assess', agreed ? 'committed' : 'assessed']),
  on(reactionAllowed, ({ agreed }) => ['combat.allow', agreed ? 'committed' : 'assessed']),
  on(intentCommitted, () => ['combat.commit', 'committed']),
  on(intentRevised, ({ pivot }) => [pivot ? 'combat.pivot' : 'combat.revise', 'declared']),
  on(intentWithdrawn, ({ denied }) => [denied ? 'combat.deny' : 'combat.withdraw', 'withdrawn']),
  on(intentBegun, ({ move }) => (move === undefined ? ['combat.begin', 'begun'] : ['combat.act', 'moving'])),
  on(moveAbandoned, () => [AUTO, 'begun']),
  on(channelHit, () => [AUTO, 'disturbed']),
  on(intentOvercome, () => ['combat.contest', 'overcome']),
  on(intentRevisited, ({ possible }) => ['combat.revisit', possible ? 'committed' : 'impossible']),
  on(intentResolved, ({ outcome }) => [
    outcome === 'dropped' ? 'combat.withdraw' : 'combat.resolve',
    outcome === 'continued' ? outcome : 'resolved',
  ]),
];

/** What happens to an intent during one of these belongs to the step that it interrupts. */
const INTERRUPTIONS = ['resolve.turn', 'resolve.move', 'resolve.clash', 'resolve.tie'];

const lifecycle = chartFrom(intentMachine);

/** Follows the intents of one fight by their events. It counts them at the fight's steps, and on their own machine. */
export class IntentTally {
  private step = 'council';
  private readonly intents = new Map<string, { stage: string; counted: boolean }>();

  constructor(private readonly countsOf: (machine: string) => Counts) {}

  follow(event: GameEvent, counted: boolean): void {
    const { to = this.step } = dataOf(flowTransitioned, event) ?? {};
    if (!INTERRUPTIONS.includes(to)) this.step = to;
    const changes =
      event.type === roundOpened.type ? this.carriedOn() : CHANGES.flatMap((read) => read(event));
    for (const change of changes) this.take(change, counted, event.type === intentDeclared.type);
  }

  private carriedOn(): Change[] {
    return [...this.intents].flatMap(([intent, { stage }]) =>
      stage === 'continued' ? { intent, trigger: AUTO, to: 'committed' } : [],
    );
  }

  private take(change: Change, counted: boolean, isNew: boolean): void {
    const { intent, trigger } = change;
    // A player's export may not hold how a secret intent began.
    const before = isNew ? { stage: lifecycle.initial, counted: false } : this.intents.get(intent);
    const goesOn = before?.stage === 'begun' && trigger === 'combat.revisit' && change.to === 'committed';
    const to = goesOn ? 'begun' : change.to;
    if (to === 'resolved' || to === 'withdrawn') this.intents.delete(intent);
    else this.intents.set(intent, { stage: to, counted: counted || before?.counted === true });
    if (!counted) return;

    const label = DEEDS.get(trigger);
    if (label) this.countsOf(MACHINE).befell({ from: this.step, trigger, to: this.step, label });
    const counts = this.countsOf(lifecycle.id);
    if (!before?.counted) counts.plays++;
    if (!before) return;
    const ways = lifecycle.transitions.filter((way) => way.from === before.stage && way.to === to);
    const way =
      ways.find((other) => other.trigger === trigger) ??
      ways.find((other) => other.trigger === AUTO) ??
      ways[0];
    counts.befell(way ?? { from: before.stage, trigger, to, label: label ?? 'by itself' });
  }
}
