import type { ReactNode } from 'react';
import type { State, Step } from 'tablelog/client';
import { changeText } from '../../board/change-text';

export function changeTexts(changes: Step['changes'], state: State): string[] {
  return [...new Set(changes.flatMap((change) => changeText(change, state) ?? []))];
}

export function Changes({ texts, most }: { texts: readonly string[]; most: number }): ReactNode {
  if (texts.length === 0) return null;
  return (
    <ul className="bare replay-changes" aria-label="Changes">
      {texts.slice(0, most).map((text) => (
        <li key={text}>{text}</li>
      ))}
      {texts.length > most && <li>and {texts.length - most} more</li>}
    </ul>
  );
}
