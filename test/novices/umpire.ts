import { expect } from 'vitest';
import { sentenceOf } from '../../machines/campaign/sentence.js';
import type { GameEvent } from '../../machines/core/event.js';
import { maySee } from '../../machines/core/seat.js';
import type { State } from '../../machines/core/state.js';
import { seatOf } from '../support/given.js';
import { DAMAGE } from './fights.js';
import type { Press } from './table.js';

const DEFENCES = /Defend|Deflect Magic/;

export class Tally extends Map<string, number> {
  of = (id: string) => this.get(id) ?? 0;
  add = (id: string, amount = 1) => void this.set(id, this.of(id) + amount);
}

const woundsIn = (events: GameEvent[], character: string): number =>
  events
    .filter(({ type, data }) => type === 'wounds.taken' && data.character === character)
    .reduce((sum, { data }) => sum + data.amount, 0);

const newRound = () => ({
  deeds: new Tally(),
  reactions: new Tally(),
  defencesHit: new Tally(),
  defencesRolled: new Tally(),
  defencesTold: new Tally(),
});

/** Holds a fight to the rules by reading its story and its sheets. It calls none of the engine's rules. */
export class Umpire {
  private round = newRound();
  /** The flows of the moves that the GM knowingly let by, or made. */
  private readonly leave = new Set<string | undefined>();

  /** `seen` counts what the fight shows, so that a test can tell that its checks had something to check. */
  constructor(
    private readonly players: string[],
    private readonly seen: Tally,
  ) {}

  watch(press: Press, before: State, after: State, events: GameEvent[]): void {
    const { type, title, flow } = press.action;
    if (press.as === undefined && type === 'move.declare')
      this.leave.add(events.find((event) => event.type === 'move.declared')!.flow);
    if (title.startsWith('Allow and check')) this.leave.add(flow);
    if (title.startsWith('Turn down')) this.seen.add('a move turned down');
    for (const event of events) this.count(event, before);
    for (const as of [undefined, ...this.players]) this.compareHarm(as, before, after, events);
    this.checkCuts(before, events);
    this.checkMagic(before, after, events);
  }

  /** A defence that is told as cutting the harm does: what follows it is what it let through, less armor. */
  private checkCuts(before: State, events: GameEvent[]): void {
    events.forEach(({ type, data }, index) => {
      if (type !== 'defence.met' || data.harm.through === data.harm.whole) return;
      const next = events.slice(index + 1).find(({ type }) => /^(attack\.landed|defence\.met)$/.test(type))!;
      if (next.type === 'defence.met') return;
      const { armor, wounds, maxWounds = Infinity } = before.characters[next.data.character];
      const taken = woundsIn(events.slice(index, events.indexOf(next)), next.data.character);
      const due = Math.max(0, data.harm.through - armor);
      if (wounds + woundsIn(events, next.data.character) >= maxWounds) expect(taken).toBeLessThanOrEqual(due);
      else expect(taken, sentenceOf(events[index])).toBe(due);
      this.seen.add('a cut');
    });
  }

  /** A known spell that hits, or a used item, deals its damage less armor, unless a defence meets it. */
  private checkMagic(before: State, after: State, events: GameEvent[]): void {
    const story = events.map(sentenceOf).join(' ');
    const [, item, name = item] = /uses (?:up )?"(\w+)"|: casts (\w+)" succeeds/.exec(story) ?? [];
    if (!(name in DAMAGE)) return;
    this.seen.add(name);
    if (events.some(({ type }) => type === 'defence.met')) return;
    const blow = events.find(({ type, data }) => type === 'attack.landed' && data.name.includes(name));
    expect(blow, `${story} But it reaches nobody.`).toBeDefined();
    const { id, armor, wounds } = before.characters[blow!.data.character];
    if (!after.characters[id].down)
      expect(after.characters[id].wounds - wounds, story).toBe(DAMAGE[name] - armor);
  }

  private count(event: GameEvent, before: State): void {
    const { round } = this;
    const { character, by } = event.data;
    const text = sentenceOf(event);
    this.seen.add(event.type);
    if (event.type === 'move.rolled' && !text.includes('Resist Erosion')) {
      expect(before.characters[character].down, `${text} But they are down.`).toBeFalsy();
      if (!this.leave.has(event.flow)) round.deeds.add(character);
      if (DEFENCES.test(text)) round.defencesRolled.add(character);
      if (DEFENCES.test(text) && !text.endsWith('a miss.')) round.defencesHit.add(character);
    }
    if (event.type === 'combat.resolved' && !event.data.move && event.data.outcome === 'done')
      round.deeds.add(character);
    if (event.type === 'combat.allowed') round.reactions.add(character);
    // The ruling on a hit tells again of the defences that were held for it.
    if (
      event.type.startsWith('defence.') &&
      event.command.type !== 'attack.rule' &&
      maySee(seatOf(by), event.audience)
    )
      round.defencesTold.add(by);
    if (character) this.checkBudget(character, text);
    if (event.type === 'combat.roundOpened') this.closeRound();
  }

  /** One Main Intent and one reaction each. */
  private checkBudget(id: string, text: string): void {
    const { deeds, reactions } = this.round;
    expect(reactions.of(id), text).toBeLessThanOrEqual(1);
    expect(deeds.of(id), text).toBeLessThanOrEqual(1 + reactions.of(id));
  }

  /** A defender hears once what came of each defence that held. A Deflect that misses may draw the spell too. */
  private closeRound(): void {
    const { defencesHit, defencesRolled, defencesTold } = this.round;
    for (const id of new Set([...defencesRolled.keys(), ...defencesTold.keys()])) {
      expect(defencesTold.of(id), `what came of ${id}'s defences`).toBeGreaterThanOrEqual(defencesHit.of(id));
      expect(defencesTold.of(id), `what came of ${id}'s defences`).toBeLessThanOrEqual(defencesRolled.of(id));
    }
    this.round = newRound();
  }

  /** The Wounds in the story that a seat reads are the change on each sheet that it sees. */
  private compareHarm(as: string | undefined, before: State, after: State, events: GameEvent[]): void {
    const story = events.filter(({ audience }) => maySee(seatOf(as), audience)).map(sentenceOf);
    for (const { id, name, wounds, hidden } of Object.values(after.characters)) {
      if (hidden && as !== undefined) {
        expect(story.join(' ')).not.toContain(name);
        continue;
      }
      const told = story.map((text) => new RegExp(`^${name} (takes|heals) (\\d+) Wound`).exec(text) ?? []);
      const sum = told.reduce((all, [, verb, amount = 0]) => all + (verb === 'heals' ? -1 : 1) * +amount, 0);
      expect(sum, `${name}, in: ${story.join(' ')}`).toBe(wounds - (before.characters[id]?.wounds ?? 0));
    }
  }
}
