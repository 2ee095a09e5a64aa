import type { Condition, Provisos } from '../../core/condition.js';
import { unfolded } from '../../core/condition-text.js';
import { mostPicked, type Option, type Picking } from '../../games/moves/pack/format.js';

/** `undefined` where only the table can tell. */
export type Truth = boolean | undefined;

/** What is known of each plain condition, by the name that `factsIn` gives it. */
export type Facts = (name: string) => Truth;

/** A move has each of these by the time of its roll. */
export const ALWAYS_SET = new Set(['$actor', '$payer', '$sheet', '$declaration', '$ruling']);

export const pickFact = (option: string): string => `$picked.${option}`;

export const isPickFact = (name: string): boolean => /^\$picked\.[\w-]+$/.test(name);

const opposite = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

function allOf(truths: readonly Truth[]): Truth {
  if (truths.includes(false)) return false;
  return truths.includes(undefined) ? undefined : true;
}

/** The references and named tests that a condition is made of. */
export function factsIn(written: Condition | undefined): string[] {
  const condition = written && unfolded(written);
  if (condition === undefined) return [];
  if (typeof condition === 'string') return [condition];
  if (Array.isArray(condition)) return condition.flatMap(factsIn);
  if ('type' in condition) return [JSON.stringify(condition)];
  return factsIn('not' in condition ? condition.not : condition.any);
}

export function truthOf(written: Condition, facts: Facts): Truth {
  const condition = unfolded(written);
  if (typeof condition === 'string') return ALWAYS_SET.has(condition) || facts(condition);
  if (Array.isArray(condition)) return allOf(condition.map((part) => truthOf(part, facts)));
  if ('type' in condition) return facts(JSON.stringify(condition));
  if ('not' in condition) return opposite(truthOf(condition.not, facts));
  return opposite(allOf(condition.any.map((part) => opposite(truthOf(part, facts)))));
}

export function asCondition({ when, unless }: Provisos): Condition {
  return [...(when === undefined ? [] : [when]), ...(unless === undefined ? [] : [{ not: unless }])];
}

export const appliesBy = (facts: Facts, provisos: Provisos): Truth => truthOf(asCondition(provisos), facts);

/** What follows for the references in a condition, once it is known to hold or to fail. */
export function implied(written: Condition, truth: boolean): [reference: string, truth: boolean][] {
  const condition = unfolded(written);
  if (typeof condition === 'string') return [[condition, truth]];
  const each = (parts: Condition[], settled: boolean): [string, boolean][] =>
    settled || parts.length === 1 ? parts.flatMap((part) => implied(part, truth)) : [];
  if (Array.isArray(condition)) return each(condition, truth);
  if ('type' in condition) return [];
  return 'not' in condition ? implied(condition.not, !truth) : each(condition.any, !truth);
}

/** The options that may be open, and how many are picked: fewer than the ask's count, if fewer are open. */
export function menuOf(ask: Picking, facts: Facts): { options: Option[]; least: number; most: number } {
  const truths = ask.options.map((option) => appliesBy(facts, option));
  const options = ask.options.filter((_option, index) => truths[index] !== false);
  return {
    options,
    least: Math.min(typeof ask.count === 'number' ? ask.count : 0, truths.filter(Boolean).length),
    most: Math.min(mostPicked(ask), options.length),
  };
}
