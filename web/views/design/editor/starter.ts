import { download } from '../../parts/download';
import { useStored, write } from '../../app/stored';

export const STARTER = `id: house-rules
version: 1
name: House rules
attributes: [nerve]
moves:
  - id: keep-watch
    name: Keep Watch
    # A move rolls 2d6 by default.
    attributes: [nerve]
    outcomes:
      strong:
        text: You see it coming.
      mixed:
        text: You see it, but late.
        asks:
          - type: choose
            id: price
            title: Choose the price
            options:
              - id: hurt
                title: It reaches you first
                effects: [{ type: wound }]
              - id: noise
                title: You give away the camp
      miss:
        text: It is already among you.
        asks: [{ type: hard-move }]
`;

/** One draft for the whole browser, so that a pack begun with no campaign can be installed in one. */
export function useDraft(): string | undefined {
  return useStored('localStorage', 'draft');
}

export function keepDraft(text: string): void {
  write('localStorage', 'draft', text);
}

export function downloadDraft(text: string): void {
  // A draft that does not parse must have a name too.
  const id = /^id: *["']?([\w-]+)/m.exec(text)?.[1] ?? 'pack';
  download(`${id}.yaml`, new Blob([text], { type: 'application/yaml' }));
}
