import { sentenceOf } from '../../campaign/sentence.js';
import { sceneEnded, sessionEnded } from '../../core/common/periods.js';
import type { GameEvent } from '../../core/event.js';
import { flowClosed } from '../../core/flow.js';
import { dataOf, headingOf, tellingOf } from '../story/telling.js';
import { bullets, heading } from './markdown.js';

interface Part {
  title?: string;
  /** The flow whose end is the end of this part. */
  flowSeq?: number;
  /** One for each command. */
  lines: string[][];
}

interface Scene {
  number: number;
  title?: string;
  parts: Part[];
}

/** A session's story, sorted into scenes, and those into parts such as rounds. */
export class Scenes {
  private part: Part = { lines: [] };
  private scene: Scene;
  private readonly all: Scene[];

  constructor(firstNumber: number) {
    this.scene = { number: firstNumber, parts: [this.part] };
    this.all = [this.scene];
  }

  /** Takes the events of one command. */
  tell(events: readonly GameEvent[]): void {
    this.part.lines.push([]);
    for (const event of events) {
      const title = headingOf(event);
      if (title !== undefined) this.openPart({ title, flowSeq: event.flowSeq });
      else if (isWorthTelling(event)) this.part.lines.at(-1)?.push(lineOf(event));
      if (event.type === flowClosed.type && event.flowSeq === this.part.flowSeq)
        this.openPart({ title: 'Afterwards' });
    }
    // Last, so that what the end of a scene brings about is told in that scene.
    for (const ended of events.flatMap((event) => dataOf(sceneEnded, event) ?? [])) {
      this.scene.title = ended.title;
      this.scene = { number: ended.number + 1, parts: [] };
      this.all.push(this.scene);
      this.openPart({});
    }
  }

  blocks(): string[] {
    return this.all.flatMap(({ number, title, parts }) => {
      const blocks = parts.flatMap(blocksOf);
      if (blocks.length === 0 && !title) return [];
      return [heading(2, `Scene ${number}${title ? `: ${title}` : ''}`), ...blocks];
    });
  }

  private openPart(part: Omit<Part, 'lines'>): void {
    this.part = { ...part, lines: [[]] };
    this.scene.parts.push(this.part);
  }
}

/** The ends of scenes and sessions are told by the headings. */
function isWorthTelling(event: GameEvent): boolean {
  if (event.type === sceneEnded.type || event.type === sessionEnded.type) return false;
  return ['headline', 'beat'].includes(tellingOf(event));
}

function lineOf(event: GameEvent): string {
  return event.audience ? `(Secret: ${sentenceOf(event)})` : sentenceOf(event);
}

function blocksOf({ title, lines }: Part): string[] {
  const told = lines.filter(({ length }) => length > 0).map((sentences) => sentences.join(' '));
  if (told.length === 0) return [];
  return [...(title ? [heading(3, title)] : []), bullets(told)];
}
