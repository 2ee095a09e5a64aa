import type { z } from 'zod';
import { applyEffects, readEffect } from '../core/apply-effects.js';
import { applies } from '../core/condition.js';
import { doesHarm, type Effect } from '../core/effect.js';
import { withAmountsThrown } from '../core/amounts.js';
import type { Reading } from '../core/game.js';
import { isRecord, own, sameJson } from '../core/records.js';
import type { Scope } from '../core/reference.js';
import { Refusal } from '../core/refusal.js';
import { GMS_ONLY } from '../core/seat.js';
import { sheetOf } from '../core/sheet.js';
import type { Table } from '../core/table.js';
import { attackLanded, attackMissed, defenceMet, defenceUnused } from './attack-events.js';
import { type Force, type Raised, soften } from './defence.js';
import { hostsOf } from './hosting.js';

export interface Blow {
  by?: string;
  at: string;
}

/** Whatever is about to be done to somebody: by an intent, a move, a spell or an item. A healing is one too. */
export interface Attack {
  /** The reason that the story gives for what it does. */
  name: string;
  source?: string;
  /** One for each target. The members of a group each deal their own. */
  blows: readonly Blow[];
  /** Those with no `to`, or with `$target`, go with each blow. */
  effects: readonly Effect[];
  /** It leaves a lasting effect, which its maker sets up on those whom it reaches. */
  leaves?: boolean;
  /** Defences that it has met already. Those that wait in a fight are added as it lands. */
  defences?: readonly Raised[];
  /** The GM has yet to say what it does, so the defences that it meets are held for that. */
  unruled?: boolean;
  /** The intent that it carries out. */
  within?: { flow: string; intent: string };
  /** What else its effects refer to. */
  scope?: () => Scope;
}

export const blowsAt = (targets: readonly string[], by?: string): Blow[] =>
  [...new Set(targets)].map((at) => ({ by, at }));

/** The characters whom an effect names by their ids. */
export const namedBy = ({ to }: Effect): string[] =>
  [to ?? []].flat().filter((name) => !name.startsWith('$'));

export function goesWithBlow({ rules }: Reading, { type, to = '$target' }: Effect): boolean {
  return rules.effects.get(type)?.on === 'character' && [to].flat().includes('$target');
}

export const isEmpty = ({ effects, leaves }: Attack): boolean => effects.length === 0 && !leaves;

/** A friend's blessing is no attack to defend against, but a friend's fireball is. */
export function meansIll(reading: Reading, { source, effects }: Attack, at: string): boolean {
  const sideOf = (id = ''): string | undefined => own(reading.state.characters, id)?.side;
  return source !== at && (sideOf(source) !== sideOf(at) || doesHarm(reading, effects));
}

interface Course extends Blow, Force {
  defences: Raised[];
  /** It is at one of the targets, and not only at someone whom an effect names. */
  aimed: boolean;
}

/** How an attack stands at this moment. */
export interface Outlook {
  courses: Course[];
  /** Targets who have left the fight. */
  absent: string[];
  /** Negations have stopped all of it. */
  stopped: boolean;
}

const negates = ({ defences }: Course): boolean => defences.some(({ defence }) => defence.negates);

/** A negation stops all that its attacker was doing, to every target. The rest of a group goes on. */
const isNegated = (courses: readonly Course[], by: string | undefined): boolean =>
  courses.some((course) => course.by === by && negates(course));

export function outlookOf(reading: Reading, attack: Attack): Outlook {
  const { source, effects, leaves = false } = attack;
  const named = effects.flatMap(namedBy).filter((id) => attack.blows.every(({ at }) => at !== id));
  const all = [...attack.blows, ...blowsAt(named, source)].filter(({ at }) =>
    own(reading.state.characters, at),
  );
  const victims = [...new Set(all.map(({ at }) => at))];
  const hosts = hostsOf(reading);
  const absent = victims.filter((at) => hosts.some((host) => host.isOutOfReach(reading.state, attack, at)));
  const blows = all.filter(({ at }) => !absent.includes(at));

  const courses = blows.map((blow): Course => {
    const aimed = attack.blows.includes(blow);
    const alike = blows.filter(({ at }) => at === blow.at);
    const raised = [
      ...(attack.defences ?? []).filter(({ protects }) => protects === blow.at),
      ...hosts.flatMap((host) => host.defencesAgainst(reading, attack, blow.at)),
    ];
    // A defence meets one blow, so several are shared out among the blows on their character.
    const defences = raised.filter((_raised, index) => alike[index % alike.length] === blow);
    const isFor = (effect: Effect): boolean =>
      (aimed && goesWithBlow(reading, effect)) || (alike[0] === blow && namedBy(effect).includes(blow.at));
    const presumed = isEmpty(attack) ? defences.find((one) => one.presumed)?.presumed : undefined;
    const its = presumed ?? effects.filter(isFor).map(({ to, ...effect }) => effect);
    return { ...blow, aimed, leaves: aimed && leaves, effects: its, defences };
  });
  const stopped = courses.length > 0 && courses.every(({ by }) => isNegated(courses, by));
  return { courses, absent, stopped };
}

export interface Landing {
  stopped: boolean;
  /** The targets on whom it may leave its lasting effect. */
  marked: string[];
  /** What the defences can still do against more of the same attack. */
  defences: Raised[];
}

function tellDefence(
  table: Table,
  { protects, by }: Raised,
  deeds: Partial<z.output<typeof defenceMet.data>>,
): void {
  const nothing = { negated: false, harm: { whole: 0, through: 0 }, avoided: false };
  table.record(defenceMet, { protects, by, ...nothing, ...deeds });
}

/** Whoever would take a blow for another must still be there, and on their feet. */
function isForsaken(table: Table, { defence: { takenBy } }: Raised): boolean {
  if (takenBy === undefined) return false;
  const isGone = hostsOf(table).some((host) => host.hasLeft(table.state, takenBy));
  return isGone || !!own(table.state.characters, takenBy)?.down;
}

function landBlow(
  table: Table,
  attack: Attack,
  course: Course,
  landing: Landing,
  totals: Map<string, number>,
): void {
  let victim = course.at;
  const scope = (): Scope => ({ ...attack.scope?.(), actor: course.by, target: victim });
  // A defence softens a number, so the dice fall first.
  const thrown = course.effects.map((effect, index) => {
    const shared = { totals, key: `${course.by ?? ''} ${index}` };
    const occasion = { scope: scope(), reason: attack.name, to: [victim], shared };
    return (applies(table, effect, occasion.scope) && withAmountsThrown(table, effect, occasion)) || effect;
  });
  let force: Force = { ...course, effects: thrown };
  for (const raised of course.defences) {
    if (isForsaken(table, raised)) {
      if (!raised.met) table.record(defenceUnused, { protects: raised.protects, by: raised.by });
      continue;
    }
    const { harm, avoided, left, ...rest } = soften(table, force, raised.defence, scope());
    const takenBy = own(table.state.characters, raised.defence.takenBy ?? '')?.id;
    const draws = takenBy !== undefined && force.effects.length > 0;
    const changes = avoided || draws || harm.through < harm.whole;
    const held = attack.unruled && course.effects.length === 0;
    if (held) tellDefence(table, raised, { held });
    else if (changes || !raised.met) tellDefence(table, raised, { harm, avoided, takenBy });
    landing.defences.push({ ...raised, presumed: undefined, defence: held ? raised.defence : left });
    force = rest;
    victim = takenBy ?? victim;
  }
  if (force.leaves) landing.marked.push(victim);
  if (force.effects.length === 0 || table.spent.all) return;

  const before = sheetOf(table.state, victim);
  const effects = force.effects.flatMap((effect) => {
    if (table.spent.all) return [];
    const read = applies(table, effect, scope()) && readEffect(table, effect, scope(), []);
    applyEffects(table, [effect], { reason: attack.name, to: [victim], scope });
    return !read || read instanceof Refusal
      ? []
      : { ...(isRecord(read.args) && read.args), type: effect.type };
  });
  const hurt = meansIll(table, attack, course.at) && !sameJson(before, sheetOf(table.state, victim));
  table.record(
    attackLanded,
    { name: attack.name, source: course.by, character: victim, effects, hurt },
    GMS_ONLY,
  );
}

/** What falls on no target: on the scene, or on the attacker. */
function landTheRest(table: Table, attack: Attack, targets: readonly string[]): void {
  const rest = attack.effects.flatMap(({ to, ...effect }) => {
    if (to === undefined) return goesWithBlow(table, effect) ? [] : effect;
    return { ...effect, to: [to].flat().filter((name) => name.startsWith('$') && name !== '$target') };
  });
  const scope = (): Scope => ({ ...attack.scope?.(), actor: attack.source, target: targets });
  applyEffects(table, rest, { reason: attack.name, scope });
}

/** The one way in which an attack reaches a sheet: its targets are checked again, then defences, then armor. */
export function landAttack(table: Table, attack: Attack): Landing {
  if (table.spent.all) return { stopped: false, marked: [], defences: [] };
  const { name, blows, effects } = attack;
  const { courses, absent, stopped } = outlookOf(table, attack);
  for (const at of new Set(courses.map((course) => course.at)))
    for (const host of hostsOf(table)) host.spendDefences(table, attack, at);
  for (const character of absent) table.record(attackMissed, { name, character });
  if (blows.length === 0 && effects.some((effect) => goesWithBlow(table, effect)))
    table.record(attackMissed, { name });

  const landing: Landing = { stopped, marked: [], defences: [] };
  const totals = new Map<string, number>();
  for (const course of courses) {
    if (!isNegated(courses, course.by)) landBlow(table, attack, course, landing, totals);
    else
      for (const raised of course.defences) {
        if (!raised.met) tellDefence(table, raised, { negated: !!raised.defence.negates });
        landing.defences.push(raised);
      }
  }
  const targets = courses.filter(({ aimed }) => aimed).map(({ at }) => at);
  const foundNobody = blows.length > 0 && courses.length === 0;
  if (!stopped && !foundNobody) landTheRest(table, attack, [...new Set(targets)]);
  return { ...landing, marked: [...new Set(landing.marked)] };
}

/** Damage that the GM writes with no amount is the attacker's own. */
export const dealtBy = (effects: readonly Effect[]): Effect[] =>
  effects.map((effect) => (effect.type === 'damage' ? { from: '$actor', ...effect } : effect));
