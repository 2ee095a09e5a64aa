import { combinations } from '../../core/combinations.js';
import type { Condition } from '../../core/condition.js';
import { provisoText } from '../../core/condition-text.js';
import type { Effect } from '../../core/effect.js';
import type { Rules } from '../../core/game.js';
import { offerState } from '../../games/moves/rules/outcome.js';
import type { Move } from '../../games/moves/pack/compile.js';
import type { Ask, Option, Picking } from '../../games/moves/pack/format.js';
import { type ChartTransition, READING_THE_TOTAL } from '../chart.js';
import { effectText } from '../../games/moves/pack/effect-text.js';
import {
  appliesBy,
  asCondition,
  type Facts,
  implied,
  isPickFact,
  menuOf,
  pickFact,
  truthOf,
} from '../odds/facts.js';
import type { PathPick, PathStep } from './schema.js';
import type { StepOf } from './steps.js';

/** One band of a move, and the means to tell its steps. */
export interface Course {
  rules: Rules;
  move: Move;
  band: Move['bands'][number];
  out: Map<string, ChartTransition[]>;
  stepOf: StepOf;
}

/** What a path has settled so far: its picks, and the conditions that its turnings rest on. */
type Known = ReadonlyMap<string, boolean>;

/** These cannot change once the dice have fallen. */
const FIXED = /^\$(flags|ruling|declaration|helpers|target|recalled|attacked|roll)\b/;

const factsOf =
  (known: Known): Facts =>
  (name) =>
    known.get(name) ?? (isPickFact(name) ? false : undefined);

/** Nothing, if the condition cannot stand that way on this path. */
function supposing(known: Known | undefined, condition: Condition, truth: boolean): Known | undefined {
  if (!known || truthOf(condition, factsOf(known)) === !truth) return undefined;
  const learned = implied(condition, truth).filter(([name]) => FIXED.test(name));
  return learned.length > 0 ? new Map([...known, ...learned]) : known;
}

/** An ask is put if it applies and, where it has options, one of them does. */
function whenPut(ask: Ask): Condition {
  const options = 'options' in ask ? ask.options.map(asCondition) : [];
  const oneIsSure = options.some((condition) => truthOf(condition, () => undefined));
  return options.length === 0 || oneIsSure ? asCondition(ask) : [asCondition(ask), { any: options }];
}

function* picksAt(ask: Picking, known: Known): Iterable<Option[]> {
  const facts = factsOf(known);
  const { options, least, most } = menuOf(ask, facts);
  const sure = options.filter((option) => appliesBy(facts, option));
  const unsure = options.filter((option) => !sure.includes(option));
  if (typeof ask.count === 'string') {
    for (let count = 1; count <= most; count++) yield* combinations(options, count);
    return;
  }
  if (most === ask.count) yield* combinations(options, most);
  // With fewer open than it asks for, all of them are picked.
  for (let count = Math.max(1, least); count <= most && count < ask.count; count++)
    for (const more of combinations(unsure, count - sure.length)) yield [...sure, ...more];
}

export function effectsInWords(rules: Rules, effects: readonly Effect[], known: Known = new Map()): string[] {
  return effects.flatMap((effect) => {
    const applies = appliesBy(factsOf(known), effect);
    if (applies === false) return [];
    return effectText(rules, applies ? { ...effect, when: undefined, unless: undefined } : effect);
  });
}

function pickOf({ rules }: Course, ask: Picking, option: Option, known: Known): PathPick {
  const when = provisoText(option);
  return {
    ask: ask.id,
    id: option.id,
    title: option.title,
    by: ask.type === 'choose' && ask.by === 'gm' ? 'gm' : 'player',
    offered: ask.type === 'offer',
    ...(when !== '' && { when }),
    effects: effectsInWords(rules, option.effects, known),
  };
}

/** Which of the band's asks a state belongs to. The total comes before them all, and an end after. */
function placeOf({ band }: Course, state: string): number {
  const [, , name] = state.split('.');
  if (name === undefined) return state === READING_THE_TOTAL ? -1 : band.asks.length;
  return band.asks.findIndex((ask) => name === ask.id || name === offerState(ask));
}

function* turnsAt(course: Course, at: string, known: Known): Iterable<[PathStep, Known] | undefined> {
  const { rules, move, band } = course;
  const place = placeOf(course, at);
  const ask = band.asks[place];
  const ways = (course.out.get(at) ?? []).filter((way) => (way.band ?? band.id) === band.id);
  const picking = ask && 'options' in ask && at.endsWith(`.${ask.id}`) ? ask : undefined;
  for (const options of picking ? picksAt(picking, known) : [[]]) {
    const open = supposing(known, options.map(asCondition), true);
    const picked = open && new Map([...open, ...options.map(({ id }) => [pickFact(id), true] as const)]);
    for (const way of ways.filter(({ trigger }) => trigger !== 'move.cancel')) {
      const next = placeOf(course, way.to);
      const passed = band.asks.slice(place + 1, next);
      const put = next > place ? band.asks.slice(next, next + 1) : [];
      const skipping = passed.reduce<Known | undefined>(
        (so, it) => supposing(so, whenPut(it), false),
        picked,
      );
      const then = supposing(skipping, put.map(whenPut), true);
      if (!then) {
        yield undefined;
        continue;
      }
      const picks = picking ? options.map((option) => pickOf(course, picking, option, then)) : [];
      const effects = [
        ...effectsInWords(rules, ask ? [] : [...band.effects, ...move.always], then),
        ...picks.flatMap((pick) => pick.effects),
        ...effectsInWords(rules, next < band.asks.length ? [] : [...band.finally, ...move.finally], then),
      ];
      yield [{ ...course.stepOf(way), picks, effects }, then];
    }
  }
}

/**
 * Every way from a band to the move's end, one at a time, since there may be more than anyone could list.
 * It yields nothing in place of each turning that cannot be taken, so that the caller can count its work.
 */
export function* endingsOf(
  course: Course,
  at = READING_THE_TOTAL,
  before: PathStep[] = [],
  known: Known = new Map(),
): Iterable<PathStep[] | undefined> {
  if (placeOf(course, at) === course.band.asks.length) {
    yield before;
    return;
  }
  for (const turn of turnsAt(course, at, known)) {
    if (turn) yield* endingsOf(course, turn[0].to, [...before, turn[0]], turn[1]);
    else yield undefined;
  }
  const cancel = course.out.get(at)?.find(({ trigger }) => trigger === 'move.cancel');
  if (cancel) yield [...before, course.stepOf(cancel)];
}
