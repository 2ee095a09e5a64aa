import { z } from 'zod';
import { evolve } from '../../machines/campaign/evolve.js';
import type { GameEvent } from '../../machines/core/event.js';
import { flowsOf } from '../../machines/core/flow.js';
import { AUTO } from '../../machines/core/machine.js';
import type { State } from '../../machines/core/state.js';
import { intentWithdrawn } from '../../machines/games/combat/events/planning.js';
import { LIFECYCLE, type Stage, stageOf } from '../../machines/games/combat/state/lifecycle.js';

/** What a command does on its way, as if that had been sent too. */
const INCLUDES: Record<string, string[]> = {
  // The GM can declare with the assessment.
  'combat.declare': ['combat.assess'],
  'combat.repeat': ['combat.assess'],
  // A bare defence is a reaction that needs no leave.
  'move.declare': ['combat.allow'],
  // The last die of a contest, or the ruling on its tie, ends it.
  'combat.roll': ['combat.contest'],
  'combat.breakTie': ['combat.contest'],
};

const nameOf = (from: string, trigger: string, to: string): string => `${from} --${trigger}--> ${to}`;

/** Every step that the lifecycle lists. */
export const LISTED_STEPS = Object.entries(LIFECYCLE).flatMap(([from, { on }]) =>
  Object.entries(on).flatMap(([trigger, targets]) => targets.map((to) => nameOf(from, trigger, to))),
);

function stagesIn(state: State): Map<string, Stage> {
  return new Map(
    flowsOf(state, 'combat').flatMap((fight) =>
      Object.values(fight.intents).map((intent) => [`${fight.id}/${intent.id}`, stageOf(intent)]),
    ),
  );
}

const naming = z.object({ intent: z.string().optional() });
const commandSchema = naming.extend({
  type: z.string(),
  intents: z.array(naming).catch([]),
  sides: z.array(naming).catch([]),
});

/**
 * The steps that an accepted command made intents take, event by event. Each goes by the name that the
 * lifecycle lists it under, or else by the command's own.
 */
export function intentStepsIn(before: State, command: unknown, events: readonly GameEvent[]): string[] {
  // Going back in time is no step of an intent's.
  if (events.some(({ type }) => type.startsWith('history.'))) return [];
  const { type, intents, sides, ...rest } = commandSchema.parse(command);
  const named = [rest, ...intents, ...sides].flatMap(({ intent }) => intent ?? []);
  const isNamed = (key: string): boolean => named.some((id) => key.endsWith(`/${id}`));

  const steps: string[] = [];
  const first = stagesIn(before);
  const unmoved = new Map([...first].filter(([key]) => isNamed(key)));
  let [state, stages] = [before, first];
  for (const event of events) {
    state = evolve(state, event);
    const next = stagesIn(state);
    for (const [key, from] of stages) {
      // An intent that goes in any other way goes with its round, its fight or its character.
      const to = next.get(key) ?? (event.type === intentWithdrawn.type ? 'withdrawn' : from);
      if (to === from) continue;
      const own = named.length === 0 || isNamed(key) ? [type] : [];
      const names = [...own, ...(INCLUDES[type] ?? []), AUTO].map((trigger) => nameOf(from, trigger, to));
      steps.push(names.find((name) => LISTED_STEPS.includes(name)) ?? names[0]!);
      unmoved.delete(key);
    }
    stages = next;
  }
  const isOfTheLifecycle = LISTED_STEPS.some((name) => name.includes(`--${type}-->`));
  const stays = [...unmoved.values()].map((stage) => nameOf(stage, type, stage));
  return isOfTheLifecycle ? [...steps, ...stays] : steps;
}
