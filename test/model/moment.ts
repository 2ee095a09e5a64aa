import { administer, decide, type Decision } from '../../machines/campaign/decide.js';
import { emptyState } from '../../machines/campaign/evolve.js';
import { REHEARSAL_DICE } from '../../machines/core/dice.js';
import { type Fields, unbatched } from '../../machines/core/command.js';
import { diceRolled } from '../../machines/core/dice.js';
import { Refusal } from '../../machines/core/refusal.js';
import type { Position } from '../../machines/core/state.js';
import { type Command, seatOf } from '../support/given.js';
import { rules } from '../support/rules.js';
import { intentStepsIn } from './intent-steps.js';
import type { Stage } from './stage.js';
import { transitionsIn } from './transitions.js';

/** A moment of a stage, played in memory: the command that led to it, and all that could come next. */
export class Moment {
  private following?: Moment[];

  private constructor(
    private readonly stage: Stage,
    readonly position: Position,
    readonly command?: Command,
    /** The transitions that the command took. */
    readonly taken: string[] = [],
    /** The steps that it made intents take. */
    readonly intentSteps: () => string[] = () => [],
  ) {}

  static atStartOf(stage: Stage): Moment {
    let position: Position = { seq: 0, state: emptyState };
    const play = (judge: typeof decide, command: Command): void => {
      const decision = judged(judge, position, command);
      if (decision instanceof Refusal) throw new Error(`${decision.detail}\n${JSON.stringify(command)}`);
      position = decision;
    };
    play(administer, { type: 'campaign.create', ...stage.campaign });
    for (const sheet of stage.sheets) play(decide, sheet);
    for (const { id, ...seat } of stage.played.map(seatOf))
      play(administer, { type: 'seat.add', seat: id, ...seat });
    for (const command of stage.prelude) play(decide, command);
    return new Moment(stage, position);
  }

  get next(): Moment[] {
    return (this.following ??= [...this.commands()].flatMap((command) => {
      const decision = judged(decide, this.position, command);
      if (decision instanceof Refusal || restsOnLuck(decision)) return [];
      return new Moment(this.stage, decision, command, transitionsIn(decision.events), () =>
        intentStepsIn(this.position.state, command, decision.events),
      );
    }));
  }

  /** The examples of the actions, each from the seat whose action it is. */
  private *commands(): Iterable<Command> {
    const { stage } = this;
    const { state } = this.position;
    const plays = stage.plays(state);
    for (const kind of [...rules.commands.values()].filter(({ type }) => plays.test(type))) {
      for (const as of [...stage.played, undefined]) {
        const moment = { rules, state, seat: seatOf(as) };
        for (const proposal of unbatched(moment, kind.propose(moment))) {
          if (stage.played.find((id) => id === proposal.for) !== as) continue;
          // A revision is a seq, and those differ once a campaign has been rewound.
          const { revision, ...fixed }: Fields = proposal.fixed ?? {};
          for (const example of proposal.examples ?? [{}])
            yield* stage.variants({ type: kind.type, as, ...fixed, ...example }, state);
        }
      }
    }
    yield* stage.asides?.(state) ?? [];
  }
}

function judged(judge: typeof decide, position: Position, { as, ...command }: Command): Decision | Refusal {
  return judge(rules, position, { command, seat: seatOf(as), chance: REHEARSAL_DICE });
}

/** The server would roll otherwise. Its draws are safe, since a stage's deck has one colour. */
function restsOnLuck({ events }: Decision): boolean {
  return events
    .filter(({ type }) => type === diceRolled.type)
    .map(({ data }) => diceRolled.data.parse(data))
    .some(({ source, picks }) => source === 'server' && !picks);
}
