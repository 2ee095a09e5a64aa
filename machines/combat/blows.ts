import { applyEffects } from '../core/apply-effects.js';
import { type Defence, softened } from '../core/defence.js';
import type { Effect } from '../core/effect.js';
import type { Reading } from '../core/game.js';
import { own } from '../core/records.js';
import type { Table } from '../core/table.js';
import type { Intent } from './flow.js';
import { labelOf } from './intents.js';

interface Blow {
  actor: string;
  target: string;
  /** It is on one of the intent's targets, and not just on someone whom an effect names. */
  aimed: boolean;
}

const namedBy = ({ to }: Effect): string[] => [to ?? []].flat().filter((name) => !name.startsWith('$'));

/** One character hits every target. A group's members each have one, whoever of them has fallen. */
function blowsOf(intent: Intent, actors: readonly string[]): Blow[] {
  const { character, members, targets, effects = [] } = intent;
  const pairs = members
    ? members.flatMap((actor, index) =>
        targets.filter((_id, at) => at === index % targets.length).map((target) => ({ actor, target })),
      )
    : targets.map((target) => ({ actor: character, target }));
  const aimed = pairs.filter(({ actor }) => actors.includes(actor)).map((pair) => ({ ...pair, aimed: true }));
  const others = [...new Set(effects.flatMap(namedBy))].filter((id) =>
    aimed.every(({ target }) => target !== id),
  );
  return [...aimed, ...others.map((target) => ({ actor: character, target, aimed: false }))];
}

/** A defence meets one blow. With several on one target, the defences are shared out among them. */
function defencesAgainst(blow: Blow, blows: readonly Blow[], { defences = [] }: Intent): Defence[] {
  const onTarget = blows.filter(({ target }) => target === blow.target);
  const raised = defences.filter(({ protects }) => protects === blow.target);
  return raised
    .filter((_defence, index) => onTarget[index % onTarget.length] === blow)
    .map(({ defence }) => defence);
}

function isAimed({ rules }: Reading, { type, to }: Effect): boolean {
  return rules.effects.get(type)?.on === 'character' && (to === undefined || to === '$target');
}

/** Lands an intent's effects, less any defence. Gives the targets that it reached. */
export function land(table: Table, intent: Intent, actors: readonly string[]): string[] {
  const { effects = [], character, targets } = intent;
  const reason = labelOf(intent);
  const blows = blowsOf(intent, actors);
  const reached = new Set<string>();
  for (const blow of blows) {
    const isFirst = blows.find(({ target }) => target === blow.target) === blow;
    const attack = effects
      .filter((effect) =>
        isAimed(table, effect) ? blow.aimed : isFirst && namedBy(effect).includes(blow.target),
      )
      .map(({ to, ...effect }) => (effect.type === 'damage' ? { from: blow.actor, ...effect } : effect));
    const defences = defencesAgainst(blow, blows, intent);
    const left = defences.reduce((rest, defence) => softened(table.state, rest, defence), attack);
    const victim =
      defences.findLast(({ takenBy = '' }) => own(table.state.characters, takenBy))?.takenBy ?? blow.target;
    applyEffects(table, left, { reason, to: [victim], scope: () => ({ actor: blow.actor, target: victim }) });
    if (blow.aimed && !defences.some(({ negates }) => negates)) reached.add(victim);
  }
  const rest = effects
    .filter((effect) => !isAimed(table, effect))
    .map(({ to, ...effect }) =>
      to === undefined ? effect : { ...effect, to: [to].flat().filter((name) => name.startsWith('$')) },
    );
  applyEffects(table, rest, { reason, scope: () => ({ actor: character, target: targets }) });
  return [...reached];
}
