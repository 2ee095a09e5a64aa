import { isErased } from '../../campaign/commands/erase.js';
import { sceneEnded, sessionEnded } from '../../common/periods.js';
import type { GameEvent } from '../../core/event.js';
import { flowClosed } from '../../core/flow.js';
import type { State } from '../../core/state.js';
import { partIn } from '../story/part.js';
import { dataOf, headingOf, isWorthRetelling } from '../story/telling.js';
import { type Format, sceneName } from './formats.js';
import { lineText, Repeats, type Sentence } from './repeats.js';

interface Part {
  title?: string;
  /** The flow whose end is the end of this part. */
  flowSeq?: number;
  /** One for each deed. */
  lines: Sentence[][];
}

interface Scene {
  number: number;
  title?: string;
  parts: Part[];
}

/** A session's story, sorted into scenes, and those into parts such as rounds. */
export class Scenes {
  private part: Part;
  private scene: Scene;
  private readonly all: Scene[];
  private readonly repeats = new Repeats();

  /** A session may begin in the middle of a fight. */
  constructor(start: State) {
    const { heading: title, flowSeq } = partIn(start) ?? {};
    this.part = { title, flowSeq, lines: [] };
    this.scene = { number: start.scene.number, parts: [this.part] };
    this.all = [this.scene];
  }

  /** Takes the deeds of one command. */
  tell(deeds: readonly GameEvent[][]): void {
    for (const deed of deeds) {
      this.part.lines.push([]);
      for (const event of deed) this.tellOne(event);
    }
    // Last, so that what the end of a scene brings about is told in that scene.
    for (const ended of deeds.flat().flatMap((event) => dataOf(sceneEnded, event) ?? [])) {
      this.scene.title = ended.title;
      this.scene = { number: ended.number + 1, parts: [] };
      this.all.push(this.scene);
      this.openPart({});
    }
  }

  blocks(format: Format): string[] {
    return this.all.flatMap(({ number, title, parts }) => {
      const blocks = parts.flatMap((part) => blocksOf(part, format));
      if (blocks.length === 0 && !title) return [];
      return [format.heading(2, sceneName(number, title)), ...blocks];
    });
  }

  private tellOne(event: GameEvent): void {
    const title = headingOf(event);
    if (title !== undefined) this.openPart({ title, flowSeq: event.flowSeq });
    else if (isWorthTelling(event)) this.repeats.tell(event, this.part.lines);
    if (event.type === flowClosed.type && event.flowSeq === this.part.flowSeq)
      this.openPart({ title: 'Afterwards' });
  }

  private openPart(part: Omit<Part, 'lines'>): void {
    this.part = { ...part, lines: [[]] };
    this.scene.parts.push(this.part);
  }
}

/** The ends of scenes and sessions are told by the headings, and an erased note has nothing left to tell. */
function isWorthTelling(event: GameEvent): boolean {
  if (event.type === sceneEnded.type || event.type === sessionEnded.type) return false;
  return isWorthRetelling(event) && !isErased(event);
}

function blocksOf({ title, lines }: Part, format: Format): string[] {
  const told = lines.map(lineText).filter(Boolean);
  if (told.length === 0) return [];
  return [...(title ? [format.heading(3, title)] : []), format.bullets(told)];
}
