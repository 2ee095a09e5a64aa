import { characterDowned, woundsTaken } from '../../common/wounds.js';
import type { GameEvent } from '../../core/event.js';
import { type Flow, flowClosed } from '../../core/flow.js';
import { own } from '../../core/records.js';
import { PARTY } from '../../core/sheet.js';
import type { State } from '../../core/state.js';
import { counted, listed, withoutNumber } from '../../core/words.js';
import { dataOf } from '../story/telling.js';
import type { Highlight } from './highlight.js';

interface Fighter {
  name: string;
  side: string;
  wounds: number;
  fell: boolean;
}

/** A round that gets no further than these was not fought. */
const OPENING_STEPS = ['council', 'commandPhase'];

/** A fight or a battle in two lines: who fought, and how it went. */
export class FightTale {
  private readonly fighters = new Map<string, Fighter>();
  private readonly name?: string;
  private round = 1;
  private roundsFought = 0;
  isOver = false;

  /** `resumes` if it began in an earlier session. */
  constructor(
    private readonly flow: Flow,
    private readonly resumes: boolean,
  ) {
    this.name = 'name' in flow ? flow.name : undefined;
  }

  /** Whether the character is in it now. */
  holds(character: string): boolean {
    return !this.isOver && this.fighters.has(character);
  }

  /** Notes who is in it and how far it has come, from a state as the reader sees it. */
  watch({ flows, characters }: State): void {
    const flow = own(flows, this.flow.id);
    if (flow?.seq !== this.flow.seq) return;
    if ('round' in flow) this.round = flow.round;
    if (flow.step !== 'ended') this.roundsFought = this.round - Number(OPENING_STEPS.includes(flow.step));
    const ids = 'combatants' in flow ? Object.keys(flow.combatants) : 'warriors' in flow ? flow.warriors : [];
    for (const { id, name, side } of ids.flatMap((id) => own(characters, id) ?? []))
      this.fighters.set(id, { wounds: 0, fell: false, ...this.fighters.get(id), name, side });
  }

  /** Returns true if the fight's own lines tell of the event. */
  hear(event: GameEvent): boolean {
    if (event.type === flowClosed.type && event.flowSeq === this.flow.seq) this.isOver = true;
    const fighter = this.isOver ? undefined : this.fighters.get(event.characters?.[0]?.id ?? '');
    if (!fighter) return false;
    fighter.wounds += dataOf(woundsTaken, event)?.amount ?? 0;
    fighter.fell ||= event.type === characterDowned.type;
    return event.type === characterDowned.type;
  }

  opening(): Highlight {
    const all = [...this.fighters.values()].sort(
      (a, b) => Number(b.side === PARTY) - Number(a.side === PARTY),
    );
    const sides = [...new Set(all.map(({ side }) => side))].map((side) =>
      namesOf(all.filter((one) => one.side === side)),
    );
    const news = `${this.resumes ? 'The fight goes on' : 'A fight breaks out'}${this.name ? ` (${this.name})` : ''}`;
    return { kind: 'fight', short: sides.length > 0 ? `${news}: ${sides.join(' against ')}.` : `${news}.` };
  }

  outcome(): Highlight {
    const all = [...this.fighters.values()];
    const fallen = all.filter(({ fell }) => fell);
    const hurt = all.filter(({ fell, wounds }) => !fell && wounds > 0);
    const when = this.roundsFought > 0 ? `after ${counted(this.roundsFought, 'round')}` : 'as it begins';
    const short = [
      this.isOver ? `The fight ends ${when}.` : `The fight has reached round ${this.round}.`,
      ...(fallen.length > 0 ? [`${namesOf(fallen)} ${fallen.length > 1 ? 'go' : 'goes'} down.`] : []),
    ].join(' ');
    const harm = hurt.map(({ name, wounds }, index) =>
      index === 0 ? `${name} takes ${counted(wounds, 'Wound')}` : `${name} ${wounds}`,
    );
    return { kind: 'fight', short, long: harm.length > 0 ? `${short} ${listed(harm)}.` : undefined };
  }
}

/** "Rat 1", "Rat 2" and "Rat 3" are "3 × Rat". */
function namesOf(fighters: readonly Fighter[]): string {
  const kinds = new Map<string, string[]>();
  for (const { name } of fighters) {
    const kind = withoutNumber(name);
    kinds.set(kind, [...(kinds.get(kind) ?? []), name]);
  }
  return listed(
    [...kinds].flatMap(([kind, names]) => (names.length > 1 ? `${names.length} × ${kind}` : names)),
  );
}
