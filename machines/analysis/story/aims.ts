import type { GameEvent } from '../../core/event.js';
import { flowsOf } from '../../core/flow.js';
import { isRecord } from '../../core/records.js';
import type { State } from '../../core/state.js';
import { intentAimed, intentDeclared } from '../../games/combat/events/planning.js';
import { moveTargeted } from '../../games/moves/rules/events.js';
import { targetsOf } from '../../games/moves/rules/flow.js';
import { dataOf } from './telling.js';

/** The intent that an event is about or, failing that, its flow. */
export function subjectOf({ flowSeq, data }: Pick<GameEvent, 'flowSeq' | 'data'>): string {
  return isRecord(data) && typeof data.intent === 'string' ? `${flowSeq} ${data.intent}` : `${flowSeq}`;
}

/** Whom each move and intent is aimed at. Give it only the state and the events that the seat may see. */
export class Aims {
  private readonly targets = new Map<string, readonly string[]>();

  /** With no state, it must follow the log from its start. */
  constructor(state?: State) {
    if (!state) return;
    for (const move of flowsOf(state, 'move')) this.targets.set(`${move.seq}`, targetsOf(move));
    for (const { seq: flowSeq, intents } of flowsOf(state, 'combat')) {
      for (const { id: intent, targets } of Object.values(intents))
        this.targets.set(subjectOf({ flowSeq, data: { intent } }), targets);
    }
  }

  /** Takes a whole command, since a declaration comes before its target. */
  follow(events: readonly GameEvent[]): this {
    for (const event of events) {
      const move = dataOf(moveTargeted, event);
      const targets = move ? targetsOf(move) : dataOf(intentAimed, event)?.targets;
      if (targets) this.targets.set(subjectOf(event), targets);
      else if (event.type === intentDeclared.type) this.targets.delete(subjectOf(event));
    }
    return this;
  }

  /** Whether an event names a character, or is part of something that is aimed at them. */
  concerns(event: GameEvent, character: string): boolean {
    const isNamed = event.characters?.some(({ id }) => id === character) ?? false;
    return isNamed || (this.targets.get(subjectOf(event))?.includes(character) ?? false);
  }
}
