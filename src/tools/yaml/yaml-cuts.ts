import { type Document, Scalar, visit } from 'yaml';
import { quoted } from '../../../machines/core/words.js';
import { type Explained, explained } from './yaml-faults.js';
import { type Offsets, offsetsOf } from './yaml-places.js';

const MOST_TOLD = 100;

/** People put a space after the `#` of a comment, and none in "Room #5". */
const NUMBER_SIGN = /[ \t]*(#[^\s#].*)/y;

/** The unquoted texts that a `#` cuts short, since YAML takes the rest of their line for a comment. */
export function cutTexts(document: Document, text: string): { at: Offsets; fault: Explained }[] {
  const cuts: ReturnType<typeof cutTexts> = [];
  visit(document, {
    Scalar(place, node) {
      const isText = typeof node.value === 'string' || node.source === '';
      if (place === 'key' || node.type !== Scalar.PLAIN || !isText) return undefined;
      NUMBER_SIGN.lastIndex = offsetsOf(node)[1];
      const lost = NUMBER_SIGN.exec(text)?.[1];
      if (lost === undefined) return undefined;
      cuts.push({
        at: [NUMBER_SIGN.lastIndex - lost.length, NUMBER_SIGN.lastIndex],
        fault: explained(
          `${quoted(lost)} is read as a comment, and left out.`,
          'If it is part of the text, put the whole text in quotes. If not, put a space after the #.',
        ),
      });
      return cuts.length < MOST_TOLD ? undefined : visit.BREAK;
    },
  });
  return cuts;
}
