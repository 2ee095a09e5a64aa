import { useMemo } from 'react';
import { newKey } from 'tablelog/client';
import { read, useStored, write } from '../../../session/stored';
import { download } from '../../../ui/download';

export interface Draft {
  key: string;
  text: string;
}

/** The key of the draft that the editor begins with, which is not kept until it is changed. */
export const FIRST = 'first';

/** `single` is the one draft that earlier releases kept. */
function draftsIn(stored: string | undefined, single: string | undefined): Draft[] {
  if (stored === undefined) return single === undefined ? [] : [{ key: FIRST, text: single }];
  const texts: unknown = JSON.parse(stored);
  return Object.entries(texts ?? {}).map(([key, text]) => ({ key, text: String(text) }));
}

export const keptDrafts = (): Draft[] =>
  draftsIn(read('localStorage', 'drafts'), read('localStorage', 'draft'));

function keep(drafts: readonly Draft[]): void {
  write(
    'localStorage',
    'drafts',
    JSON.stringify(Object.fromEntries(drafts.map(({ key, text }) => [key, text]))),
  );
}

/** Drafts belong to the browser, so that a pack begun with no campaign can be installed in one. Each tab has one open. */
export function useDrafts(): { drafts: Draft[]; open?: Draft } {
  const stored = useStored('localStorage', 'drafts');
  const single = useStored('localStorage', 'draft');
  const drafts = useMemo(() => draftsIn(stored, single), [stored, single]);
  const opened = useStored('sessionStorage', 'open-draft');
  return { drafts, open: drafts.find(({ key }) => key === opened) ?? drafts.at(-1) };
}

export function openDraft(key: string): void {
  write('sessionStorage', 'open-draft', key);
}

export function keepDraft(draft: Draft): void {
  keep([...keptDrafts(), draft]);
}

/** A text that is already a draft is opened, not kept twice. */
export function addDraft(text: string): void {
  const key = keptDrafts().find((draft) => draft.text === text)?.key ?? `draft-${newKey()}`;
  keepDraft({ key, text });
  openDraft(key);
}

export function deleteDraft({ key }: Draft): void {
  keep(keptDrafts().filter((draft) => draft.key !== key));
}

// These are read without a parser, since a draft that does not parse must have a name too.
export const idOf = (text: string): string => /^(?:id|\{?\s*"id"): *["']?([\w-]+)/m.exec(text)?.[1] ?? 'pack';

export function titleOf(text: string): string {
  const name = /^(?:name|\s*"name"): *["']?(.*?)["']?,?$/m.exec(text)?.[1];
  return name ? `${name} (${idOf(text)})` : idOf(text);
}

/** A new pack under an id that is in use would be installed in that pack's place. */
export function withFreeId(text: string, taken: readonly string[]): string {
  const stem = idOf(text);
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return text.replace(/^id: .*/m, `id: ${id}`);
}

export function downloadDraft(text: string): void {
  download(`${idOf(text)}.yaml`, new Blob([text], { type: 'application/yaml' }));
}
