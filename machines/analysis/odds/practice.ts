import { emptyState } from '../../campaign/evolve.js';
import { blankSheet } from '../../campaign/state/sheets.js';
import { applyEffects } from '../../core/apply-effects.js';
import { applies, holds } from '../../core/condition.js';
import { REHEARSAL_DICE } from '../../core/dice.js';
import type { Effect } from '../../core/effect.js';
import type { Reading } from '../../core/game.js';
import type { Scope } from '../../core/reference.js';
import { STAND_IN_GM } from '../../core/seat.js';
import { type Sheet, sheetOf, withSheet } from '../../core/sheet.js';
import { Table } from '../../core/table.js';
import { boundsOf } from '../../games/moves/pack/band.js';
import { type Move, schemaOf } from '../../games/moves/pack/compile.js';
import { exampleValues, type Fields, type Values } from '../../games/moves/pack/field.js';
import { type Ask, mostPicked, type Option } from '../../games/moves/pack/format.js';
import { type Attempt, scopeOf } from '../../games/moves/rules/scope.js';
import { designOf } from '../design.js';

/** What somebody makes a move for, again and again. */
export interface Goal {
  /** The effects that bring it nearer. No others are applied. */
  effects: readonly string[];
  /** Rises with every step towards it. */
  stageOf(sheet: Sheet): number;
  /** The stage at which it is reached. */
  last: number;
  /** What the GM rules, beside the move's own defaults. */
  ruling?: Values;
}

/** An attempt in the making. */
interface Going {
  sheet: Sheet;
  attempt: Attempt;
}

function sampleOf(fields: Fields): Values {
  const example = exampleValues(fields, { choicesOf: () => [], numberOf: () => undefined });
  return schemaOf(fields).safeParse(example).data ?? example;
}

/** A new character who makes one move alone, with the effects and conditions of the real game. */
export class Practice {
  readonly beginner: Sheet;
  private readonly declared: Attempt;

  constructor(
    private readonly reading: Reading,
    private readonly move: Move,
    private readonly goal: Goal,
  ) {
    this.beginner = blankSheet(reading.state, 'beginner', 'A beginner', {});
    const ruling = { ...sampleOf(move.ruling), ...goal.ruling };
    this.declared = { character: this.beginner.id, declaration: sampleOf(move.declaration), ruling };
  }

  /** The sheet after some effects that no move gives, to set where the work starts. */
  given(effects: readonly Effect[]): Sheet {
    return this.apply({ sheet: this.beginner, attempt: this.declared }, effects).sheet;
  }

  /** The sheet after one attempt that lands in this band. */
  after(sheet: Sheet, band: Move['bands'][number]): Sheet {
    const table = this.tableWith(sheet);
    const scope = scopeOf(table, this.move, this.declared);
    const flags = Object.entries(this.move.flags).flatMap(([flag, it]) =>
      holds(table, it, scope) ? flag : [],
    );
    const total = Object.values(boundsOf(band)).find(Number.isFinite) ?? 0;
    const roll = {
      dice: [],
      kept: [],
      modifiers: [],
      total,
      band: band.id,
      source: 'server' as const,
      flags,
    };
    const { afterCheck, cost, always } = this.move;
    let going = this.towardsGoal({ sheet, attempt: { ...this.declared, roll } }, [
      ...afterCheck,
      ...cost,
      ...band.effects,
      ...always,
    ]);
    const closing = [...band.finally, ...this.move.finally];
    for (const ask of band.asks) going = this.answer(going, ask, closing);
    return this.towardsGoal(going, closing).sheet;
  }

  /** Picks the options that would each get furthest. */
  private answer(going: Going, ask: Ask, closing: readonly Effect[]): Going {
    const table = this.tableWith(going.sheet);
    const scope = scopeOf(table, this.move, going.attempt);
    if (!applies(table, ask, scope)) return going;
    if (!('options' in ask)) {
      const details = { text: ask.title, ...(ask.type === 'answer' && sampleOf(ask.fields)) };
      return {
        ...going,
        attempt: { ...going.attempt, answers: { ...going.attempt.answers, [ask.id]: details } },
      };
    }
    const reach = (option: Option): number =>
      this.goal.stageOf(this.towardsGoal(this.pick(going, ask, [option]), closing).sheet);
    const ranked = ask.options
      .filter((option) => applies(table, option, scope))
      .map((option) => ({ option, reach: reach(option) }))
      .sort((a, b) => b.reach - a.reach);
    return this.pick(going, ask, ranked.map(({ option }) => option).slice(0, mostPicked(ask)));
  }

  private pick({ sheet, attempt }: Going, ask: Ask, options: readonly Option[]): Going {
    const picks = options.map(({ id, title, fields }) => ({ id, title, values: sampleOf(fields) }));
    const [first] = picks;
    if (!first) return { sheet, attempt };
    const answers = { ...attempt.answers, [ask.id]: { ...first.values, id: first.id, title: first.title } };
    return options.reduce<Going>(
      (going, { effects }, index) => this.towardsGoal(going, effects, { option: picks[index]?.values }),
      { sheet, attempt: { ...attempt, picked: [...(attempt.picked ?? []), ...picks], answers } },
    );
  }

  private towardsGoal(going: Going, effects: readonly Effect[], extra?: Scope): Going {
    return this.apply(
      going,
      effects.filter(({ type }) => this.goal.effects.includes(type)),
      extra,
    );
  }

  private apply({ sheet, attempt }: Going, effects: readonly Effect[], extra?: Scope): Going {
    const table = this.tableWith(sheet);
    const scope = (): Scope => ({ ...scopeOf(table, this.move, attempt), ...extra });
    applyEffects(table, effects, { to: [sheet.id], scope });
    return { sheet: sheetOf(table.state, sheet.id), attempt };
  }

  private tableWith(sheet: Sheet): Table {
    const state = withSheet({ ...emptyState, ...designOf(this.reading.state) }, sheet);
    return new Table(this.reading.rules, { seq: 0, state }, 'move.roll', {
      seat: STAND_IN_GM,
      chance: REHEARSAL_DICE,
    });
  }
}
