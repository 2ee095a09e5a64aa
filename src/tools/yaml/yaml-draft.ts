import { type Document, isCollection, Scalar, visit } from 'yaml';
import { checkBounds } from './yaml-bounds.js';
import { documentOf } from './yaml-file.js';
import { excessOfTokens } from './yaml-tokens.js';

function isBounded(document: Document, maxSize: number): boolean {
  try {
    checkBounds(document.contents, maxSize, () => {
      throw new RangeError();
    });
    return true;
  } catch {
    return false;
  }
}

/** As much as can be made of a text that is still being typed, whatever faults it has. */
export function readDraft(text: string, maxSize: number): unknown {
  if (excessOfTokens(text, maxSize)) return undefined;
  const document = documentOf(text);
  // Aliases that have not been measured could multiply without end.
  if (!isBounded(document, maxSize)) visit(document, { Alias: () => new Scalar(null) });
  visit(document, { Pair: (_place, { key }) => (isCollection(key) ? visit.REMOVE : undefined) });
  try {
    return document.toJS({ maxAliasCount: -1 });
  } catch {
    // A merge of what is no mapping.
    return undefined;
  }
}
