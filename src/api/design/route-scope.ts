import { applyDecorators, Controller, createParamDecorator } from '@nestjs/common';
import { designOf, designWith } from '../../../machines/analysis/design.js';
import { builtInPins, everyPin } from '../../../machines/campaign/commands/packs.js';
import { ForSeats, readerIn } from '../../http/access/seat.guard.js';
import { builtInRules } from '../../log/built-in-rules.js';

/** A designer's routes stand twice: for the built-in packs, open to all, and under each campaign for its own. */
export interface RouteScope {
  controller: (path: string) => ClassDecorator;
  /** A route's name in a generated client, such as `getDiagram` or `getCampaignDiagram`. */
  id: (verb: string, noun: string) => string;
}

export const ROUTE_SCOPES: RouteScope[] = [
  { controller: (path) => Controller(`v1/${path}`), id: (verb, noun) => verb + noun },
  {
    controller: (path) => applyDecorators(Controller(`v1/campaigns/:campaign/${path}`), ForSeats()),
    id: (verb, noun) => `${verb}Campaign${noun}`,
  },
];

/** The packs and settings of the campaign in the path, or the built-in ones. */
export const Designed = createParamDecorator((_data: unknown, context) => {
  const reader = readerIn(context);
  return reader ? designOf(reader.head.state) : designWith(builtInRules());
});

/** The versions of packs that are taken there, which may be more than are in play. */
export const TakenVersions = createParamDecorator((_data: unknown, context) => {
  const reader = readerIn(context);
  const pins = reader ? everyPin(reader.head.state) : builtInPins(builtInRules());
  return pins.map(({ id, version }) => ({ id, version }));
});
