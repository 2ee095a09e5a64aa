import { type Action, type ActionFilter, actionFor, actionsFor } from '../../machines/campaign/actions.js';
import { loggedIn } from '../../machines/campaign/commands/erase.js';
import { administer, decide, type Decision } from '../../machines/campaign/decide.js';
import { emptyState } from '../../machines/campaign/evolve.js';
import type { Rulebook } from '../../machines/campaign/rulebook.js';
import type { GameEvent } from '../../machines/core/event.js';
import { Refusal } from '../../machines/core/refusal.js';
import type { Seat } from '../../machines/core/seat.js';
import type { Position } from '../../machines/core/state.js';
import { chanceOf } from '../../src/log/dice/chance.js';
import { builtInRules } from '../../src/log/built-in-rules.js';

export const rules = builtInRules();
export const gm: Seat = { id: 'gm', name: 'GM', role: 'gm', characters: [] };

/** A campaign at one moment. Asking it anything, or trying a command on it, leaves it as it is. */
export class Campaign {
  constructor(
    private readonly seed: number,
    readonly position: Position = { seq: 0, state: emptyState },
    private readonly earlier: readonly Position[] = [],
    private readonly log: readonly GameEvent[] = [],
  ) {
    // A rule that changes the state in place, even on its way to a refusal, now throws.
    freeze(position.state);
  }

  get seats(): Seat[] {
    return Object.values(this.position.state.seats).sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  at({ seq, state, events = [] }: Position & Partial<Decision>): Campaign {
    return new Campaign(
      this.seed,
      { seq, state },
      [...this.earlier, this.position],
      [...this.log, ...events],
    );
  }

  actions(seat: Seat, filter: ActionFilter = {}): Action[] {
    return accepted(actionsFor(rules, this.position, seat, filter));
  }

  /** The part of a seat's list that has these types. Only that part is checked, which saves most of the time. */
  actionsOfType(seat: Seat, isWanted: (type: string) => boolean, filter: ActionFilter = {}): Action[] {
    return accepted(actionsFor(rulesWith(isWanted), this.position, seat, filter));
  }

  detail(seat: Seat, action: Action): Action {
    return accepted(
      actionFor(
        rulesWith((type) => type === action.type),
        this.position,
        seat,
        action.id,
      ),
    );
  }

  decide(seat: Seat, command: unknown): Decision | Refusal {
    const judge = isAdministration(command) ? administer : decide;
    try {
      return judge(rules, this.position, {
        command,
        seat,
        past: (at) => this.earlier.findLast(({ seq }) => seq <= at)!,
        logged: (seq) => loggedIn(this.log, seq),
        chance: chanceOf(Buffer.from(String(this.seed))),
      });
    } catch (cause) {
      throw new Error(`${seat.id} sent ${JSON.stringify(command)}, and the rules threw.`, { cause });
    }
  }
}

export function accepted<Result>(result: Result | Refusal): Result {
  if (result instanceof Refusal) throw new Error(`Refused as ${result.code}: ${result.detail}`);
  return result;
}

function rulesWith(isWanted: (type: string) => boolean): Rulebook {
  return { ...rules, commands: new Map([...rules.commands].filter(([type]) => isWanted(type))) };
}

function isAdministration(command): boolean {
  return ['campaign.create', 'seat.add'].includes(command.type);
}

function freeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}
