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
} from '../../move/events.js';
import type { Move } from '../../move/pack/compile.js';
import { movesOf } from '../../move/pack/library.js';
import { advantage } from '../../move/roll.js';
import { READING_THE_TOTAL, transitionId } from '../chart.js';
import { dataOf } from '../story/telling.js';
import { alwaysOpen, Counts } from './counts.js';
import { pickingSteps } from './picking-steps.js';
import { type Circumstances, type Roll, RollOdds } from './roll-odds.js';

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

  private count(told: Told, step: Step): void {
    const counts = this.counts.get(step.machine) ?? new Counts();
    this.counts.set(step.machine, counts);
    if (!told.counted) {
      told.counted = true;
      counts.plays++;
      // A character who is revealed in mid-move declared it unseen.
      told.move ??= this.moveNow(step.machine);
      counts.move = told.move ?? counts.move;
    }
    const band = step.from === READING_THE_TOTAL ? told.band : undefined;
    counts.transitions.add(transitionId({ ...step, band }));
    counts.departures.add(step.from);

    const { move, roll, offered = [], chosen = [] } = told;
    if (!move) return;
    if (roll && band !== undefined)
      counts.roll(band, this.odds.of(move, roll, told, advantage.of(this.reading.state)));
    if (step.trigger !== 'move.offer' && step.trigger !== 'move.choose') return;
    const picking = pickingSteps(move).find(({ state }) => state === step.from);
    if (!picking) return;
    const picked = step.trigger === 'move.offer' ? offered : chosen;
    counts.answer(step.from, picked, picking.fromOffer ? offered : alwaysOpen(picking.ask));
  }
}
