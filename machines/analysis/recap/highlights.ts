import { sceneEnded } from '../../common/periods.js';
import type { GameEvent } from '../../core/event.js';
import { type Flow, isKind } from '../../core/flow.js';
import { own } from '../../core/records.js';
import type { State } from '../../core/state.js';
import { headingOver } from '../story/part.js';
import { dataOf, isTold } from '../story/telling.js';
import { sceneName } from './formats.js';
import { FightTale } from './fight-tale.js';
import type { Chapter, Highlight } from './highlight.js';
import { MoveTale } from './move-tale.js';
import { remarkOn } from './remarks.js';

/** An event, and the state after it as the reader sees that. */
export interface Sighting {
  event: GameEvent;
  state: State;
}

interface Scene {
  number: number;
  title?: string;
  /** Worded last of all, since a move's or a fight's line grows after it has taken its place. */
  lines: (() => Highlight | undefined)[];
}

/** Gathers, scene by scene, all that a brief recap could say. */
export class Highlights {
  private scene: Scene;
  private readonly scenes: Scene[];
  /** Those that are open, by their flows' seqs. */
  private readonly fights = new Map<number, FightTale>();
  private readonly moves = new Map<number, MoveTale>();

  constructor(
    firstScene: number,
    private readonly firstSeq: number,
  ) {
    this.scene = { number: firstScene, lines: [] };
    this.scenes = [this.scene];
  }

  /** Takes one command. */
  follow(sightings: readonly Sighting[]): void {
    let hasColour = false;
    for (const sighting of sightings) {
      const remark = this.hear(sighting);
      if (!remark || (remark.kind === 'colour' && hasColour)) continue;
      hasColour ||= remark.kind === 'colour';
      this.scene.lines.push(() => remark);
    }
    for (const ended of sightings.flatMap(({ event }) => dataOf(sceneEnded, event) ?? [])) {
      this.scene.title = ended.title;
      this.scene = { number: ended.number + 1, lines: [] };
      this.scenes.push(this.scene);
    }
  }

  chapters(): Chapter[] {
    const unfinished = [...this.fights.values()].map((fight) => fight.outcome());
    return this.scenes.map((scene) => ({
      heading: sceneName(scene.number, scene.title),
      titled: scene.title !== undefined,
      highlights: [
        ...scene.lines.flatMap((line) => line() ?? []),
        ...(scene === this.scene ? unfinished : []),
      ],
    }));
  }

  private hear({ event, state }: Sighting): Highlight | undefined {
    const flow = own(state.flows, event.flow ?? '');
    if (flow && headingOver(flow) !== undefined) this.meetFight(flow);
    const isInAFightsLine = this.tellFights({ event, state });
    if (isKind(flow, 'move')) {
      const inAFight = this.isFighting(flow.character);
      this.taleOf(flow.seq).watch(flow, (id) => own(state.characters, id)?.name, inAFight);
    }
    if (event.type.startsWith('move.') && event.flowSeq !== undefined) this.taleOf(event.flowSeq).hear(event);
    if (isInAFightsLine || !isTold(event)) return undefined;
    return remarkOn(event, state, event.characters?.some(({ id }) => this.isFighting(id)) ?? false);
  }

  private meetFight(flow: Flow): void {
    if (this.fights.has(flow.seq)) return;
    const fight = new FightTale(flow, flow.seq < this.firstSeq);
    this.fights.set(flow.seq, fight);
    this.scene.lines.push(() => fight.opening());
  }

  private tellFights({ event, state }: Sighting): boolean {
    let isHeard = false;
    for (const [seq, fight] of this.fights) {
      fight.watch(state);
      isHeard = fight.hear(event) || isHeard;
      if (!fight.isOver) continue;
      this.fights.delete(seq);
      this.scene.lines.push(() => fight.outcome());
    }
    return isHeard;
  }

  private isFighting(character: string): boolean {
    return [...this.fights.values()].some((fight) => fight.holds(character));
  }

  private taleOf(flowSeq: number): MoveTale {
    const known = this.moves.get(flowSeq);
    if (known) return known;
    const tale = new MoveTale();
    this.moves.set(flowSeq, tale);
    this.scene.lines.push(() => tale.highlight());
    return tale;
  }
}
