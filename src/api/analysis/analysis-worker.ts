import { machinesOf } from '../../../machines/analysis/catalogue.js';
import { type Design, designOf, readingOf } from '../../../machines/analysis/design.js';
import { masteryOdds, projectOdds } from '../../../machines/analysis/odds/attempts.js';
import { attunementOdds } from '../../../machines/analysis/odds/attunement.js';
import { clashOdds } from '../../../machines/analysis/odds/clash.js';
import { drawOdds } from '../../../machines/analysis/odds/draw.js';
import { moveOdds } from '../../../machines/analysis/odds/move.js';
import { pathsOf } from '../../../machines/analysis/paths/paths.js';
import { simulate } from '../../../machines/analysis/simulation/simulate.js';
import { reviewPack } from '../../../machines/campaign/commands/packs.js';
import type { Reading } from '../../../machines/core/game.js';
import { Refusal, type RefusalCode } from '../../../machines/core/refusal.js';
import { builtInRules } from '../../log/built-in-rules.js';
import { hintsAt } from '../../tools/hints/hints.js';
import { checkPack } from '../../tools/packs/check-pack.js';
import { moveSource } from '../../tools/packs/move-source.js';
import { previewOf } from '../../tools/design/preview.js';
import { draw } from '../../tools/design/drawing.js';

/** All that the pool can be asked. What goes in and out is plain data, since it crosses threads. */
const all = {
  machines: ({ rules, state }: Reading) => machinesOf(rules, state),
  diagram: draw,
  paths: pathsOf,
  moveOdds,
  clashOdds,
  attunementOdds,
  drawOdds,
  masteryOdds,
  projectOdds,
  simulation: simulate,
  lint: ({ state }: Reading, { text }: { text: string }) => checkPack(text, designOf(state)),
  review: ({ rules, state }: Reading, source: object) => reviewPack(rules, source, state.packs),
  preview: previewOf,
  hints: hintsAt,
  source: ({ state }: Reading, { id }: { id: string }) => moveSource(id, state.packs),
};

export type Topic = keyof typeof all;
export type Asked = { [T in Topic]: Parameters<(typeof all)[T]>[1] };
export type Answers = { [T in Topic]: Exclude<Awaited<ReturnType<(typeof all)[T]>>, Refusal> };

type Outcome<T extends Topic> = Answers[T] | Refusal;
const questions: { [T in Topic]: (reading: Reading, asked: Asked[T]) => Outcome<T> | Promise<Outcome<T>> } =
  all;

export interface Question<T extends Topic> {
  topic: T;
  design: Design;
  asked: Asked[T];
}

export type Reply<T extends Topic> = { answer: Answers[T] } | { code: RefusalCode; detail: string };

/** A worker thread's entry. */
export default async function reply<T extends Topic>({
  topic,
  design,
  asked,
}: Question<T>): Promise<Reply<T>> {
  const answer = await questions[topic](readingOf(builtInRules(), design), asked);
  return answer instanceof Refusal ? { code: answer.code, detail: answer.detail } : { answer };
}
