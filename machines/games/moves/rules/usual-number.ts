import { boundsOf, COUNTED, fitted, type Scales, within } from '../../../common/scale.js';
import { UNHARMED } from '../../../common/sheet.js';
import { own } from '../../../core/records.js';
import { remembered } from '../../../core/remembered.js';
import { PARTY } from '../../../core/sheet.js';

const newcomerBy = remembered((scales: Scales) =>
  fitted(scales, {
    id: 'new',
    name: 'New',
    side: PARTY,
    hidden: false,
    roles: [],
    attributes: {},
    ...UNHARMED,
  }),
);

/**
 * What a reference to anyone's attribute or resource counts as when there is no sheet to ask: its default, or else 1 as
 * far as its bounds allow. It gives nothing for a number that no pack describes.
 */
export function usualNumber(scales: Scales, path: string): number | undefined {
  const [word, name = ''] = path.split('.').slice(1).slice(-2);
  if (word === 'maxResources') return own(newcomerBy(scales).maxResources, name);
  const part = COUNTED.find((counted) => counted === word);
  const scale = part && own(scales[part], name);
  if (!part || !scale) return undefined;
  const sheet = newcomerBy(scales);
  return scale.default === undefined ? within(boundsOf(sheet, part, scale), 1) : own(sheet[part], name);
}
