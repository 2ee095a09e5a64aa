import { evolve } from '../../campaign/evolve.js';
import { diceRolled } from '../../core/dice.js';
import type { GameEvent } from '../../core/event.js';
import { flowClosed, flowTransitioned } from '../../core/flow.js';
import type { Reading } from '../../core/game.js';
import {
  moveAmended,
  moveBanded,
  moveChosen,
  moveDeclared,
  moveJoined,
  moveLeft,
  moveOffered,
  moveRolled,
} from '../../games/moves/rules/events.js';
import { isRolled, type Move } from '../../games/moves/pack/compile.js';
import { movesOf } from '../../games/moves/pack/library.js';
import { advantage } from '../../games/moves/rules/roll.js';
import { READING_THE_TOTAL, transitionId } from '../chart.js';
import { dataOf } from '../story/telling.js';
import { alwaysOpen, Counts } from './counts.js';
import { IntentTally, isCountedByIntent } from './intents.js';
import { pickingSteps } from './picking-steps.js';
import { type Circumstances, type Roll, RollOdds } from './roll-odds.js';
import { versionOf } from './versions.js';

/** The events that change which rules are played. They fold without the rest of the state. */
const DESIGNING = /^(campaign\.(created|configured)|pack\.(installed|removed))$/;

/** What an open flow has told so far. It is counted when the flow takes the step that it led to. */
interface Told extends Circumstances {
  move?: Move;
  counted?: boolean;
  roll?: Roll;
  band?: string;
  offered?: string[];
  chosen?: string[];
  intents?: IntentTally;
}

interface Step {
  machine: string;
  from: string;
  to: string;
  trigger: string;
}

const idsOf = (picks: { options: { id: string }[] } | undefined): string[] | undefined =>
  picks?.options.map(({ id }) => id);

/** Counts play an event at a time. It folds no game, so the events that one seat saw will do. */
export class Tally {
  readonly counts = new Map<string, Counts>();
  private readonly open = new Map<number, Told>();
  private readonly odds = new RollOdds();

  /** `reading` has the rules in play before the first event, and keeps up with the events. */
  constructor(public reading: Reading) {}

  /** Goes on to another game, and adds it to the same counts. */
  restart(reading: Reading): void {
    this.reading = reading;
    this.open.clear();
  }

  /** An event that is not to be `counted` still tells which rules and flows the later ones belong to. */
  follow(event: GameEvent, counted = true): void {
    if (DESIGNING.test(event.type))
      this.reading = { ...this.reading, state: evolve(this.reading.state, event) };
    if (event.flowSeq === undefined) return;
    const told = this.open.get(event.flowSeq) ?? { helpers: new Map<string, string>() };
    this.open.set(event.flowSeq, told);
    this.note(told, event);
    if (event.type.startsWith('combat.')) told.intents ??= new IntentTally((id) => this.countsOf(id));
    told.intents?.follow(event, counted);
    const step = counted && dataOf(flowTransitioned, event);
    if (step) this.count(told, step);
    if (event.type === flowClosed.type) this.open.delete(event.flowSeq);
  }

  /** A late amendment takes a roll back, but bands the same dice again without throwing them anew. */
  followTakenBack(event: GameEvent): void {
    const told = this.open.get(event.flowSeq ?? 0);
    if (told && event.type === diceRolled.type) this.note(told, event);
  }

  private moveNow(id: string): Move | undefined {
    return movesOf(this.reading).find((move) => move.id === id);
  }

  private note(told: Told, event: GameEvent): void {
    const declared = dataOf(moveDeclared, event);
    if (declared) told.move = this.moveNow(declared.move);
    const joined = dataOf(moveJoined, event);
    if (joined) told.helpers.set(joined.character, joined.role);
    const left = dataOf(moveLeft, event);
    if (left) told.helpers.delete(left.character);
    told.amended = dataOf(moveAmended, event) ?? told.amended;
    told.sides = dataOf(diceRolled, event)?.dice.map(({ sides }) => sides) ?? told.sides;
    told.roll = dataOf(moveRolled, event) ?? told.roll;
    told.band = dataOf(moveBanded, event)?.band ?? told.band;
    told.offered = idsOf(dataOf(moveOffered, event)) ?? told.offered;
    told.chosen = idsOf(dataOf(moveChosen, event)) ?? told.chosen;
  }

  private countsOf(machine: string): Counts {
    const counts = this.counts.get(machine) ?? new Counts();
    this.counts.set(machine, counts);
    return counts;
  }

  private count(told: Told, step: Step): void {
    const counts = this.countsOf(step.machine);
    if (!told.counted) {
      told.counted = true;
      counts.plays++;
      // A character who is revealed in mid-move declared it unseen.
      told.move ??= this.moveNow(step.machine);
      counts.move = told.move ?? counts.move;
      if (told.move) counts.versions.add(versionOf(told.move));
    }
    if (isCountedByIntent(step.trigger)) return;
    const band = step.from === READING_THE_TOTAL ? told.band : undefined;
    counts.transitions.add(transitionId({ ...step, band }));

    const { move, roll, offered = [], chosen = [] } = told;
    if (!move) return;
    if (band !== undefined && isRolled(move))
      counts.roll(band, roll && this.odds.of(move, roll, told, advantage.of(this.reading.state)));
    if (step.trigger !== 'move.offer' && step.trigger !== 'move.choose') return;
    const picking = pickingSteps(move).find(({ state }) => state === step.from);
    if (!picking) return;
    const picked = step.trigger === 'move.offer' ? offered : chosen;
    counts.answer(step.from, picked, picking.fromOffer ? offered : alwaysOpen(picking.ask));
  }
}
