import type { Provisos } from '../../../core/condition.js';
import { amountText, provisoText } from '../../../core/condition-text.js';
import { type StepMeta, waitsOn } from '../../../core/machine.js';
import { sameJson } from '../../../core/records.js';
import { offerState } from './outcome.js';
import { bandTitle, labelOf } from '../pack/band.js';
import { isRolled, type Move } from '../pack/compile.js';
import type { Ask } from '../pack/format.js';

type MoveBand = Move['bands'][number];

interface Way {
  target: string;
  guard?: { type: 'leadsTo'; params: { band: string; ask?: string } };
  description?: string;
}

interface AskState {
  description: string;
  meta?: StepMeta;
  on?: Record<string, Way[]>;
  initial?: string;
  states?: Record<string, AskState>;
}

const isConditional = ({ when, unless }: Provisos): boolean => when !== undefined || unless !== undefined;

const mayLackOptions = (ask: Ask): boolean =>
  'options' in ask && (typeof ask.count === 'string' || ask.options.every(isConditional));

const firstState = (ask: Ask): string => (ask.type === 'offer' ? offerState(ask) : ask.id);

const sameProvisos = (a: Ask, b: Ask): boolean =>
  isConditional(a) && sameJson(a.when, b.when) && sameJson(a.unless, b.unless);

/** Flags are fixed at the roll, so provisos that name only flags read the same at every ask. */
const restsOnFlags = ({ when, unless }: Ask): boolean =>
  [when, unless].every((it) => it === undefined || (typeof it === 'string' && /^\$flags\.[\w-]+$/.test(it)));

/**
 * The transitions to a band's next ask that applies, after this one, or to its end if none might.
 * Asks with the same provisos stand or fall together, so there is no way that would part them.
 */
function waysOn(move: Move, band: MoveBand, answered?: Ask): Way[] {
  const wayTo = (ask: Ask | undefined, description: string | undefined): Way => ({
    target: `#${move.id}.${ask ? `choose.${band.id}.${firstState(ask)}` : 'resolved'}`,
    guard: { type: 'leadsTo', params: { band: band.id, ask: ask?.id } },
    description,
  });
  const ways: Way[] = [];
  const otherwise = (): string | undefined => (ways.length > 0 ? 'otherwise' : undefined);
  const failed: Ask[] = [];
  for (const ask of band.asks.slice(answered ? band.asks.indexOf(answered) + 1 : 0)) {
    if (failed.some((other) => sameProvisos(ask, other))) continue;
    const applies = !isConditional(ask) || (answered && restsOnFlags(ask) && sameProvisos(ask, answered));
    if (applies && !mayLackOptions(ask)) return [...ways, wayTo(ask, otherwise())];
    ways.push(wayTo(ask, provisoText(ask) || 'if an option fits'));
    if (!mayLackOptions(ask)) failed.push(ask);
  }
  return [...ways, wayTo(undefined, otherwise())];
}

/** The transitions from the total into one band. */
export function waysInto(move: Move, band: MoveBand): Way[] {
  if (!isRolled(move)) return waysOn(move, band);
  return waysOn(move, band).map((way) => ({
    ...way,
    description: way.description ? `${labelOf(band)}, ${way.description}` : labelOf(band),
  }));
}

function statesOf(ask: Ask, ways: Way[]): [string, AskState][] {
  const waiting = (actor: 'gm' | 'player', trigger: string, description: string, on = ways): AskState => ({
    description,
    meta: waitsOn(actor, trigger),
    on: { [trigger]: on },
  });
  if (ask.type === 'choose' && ask.by === 'target')
    return [[ask.id, waiting('player', 'move.choose', `The target picks: ${ask.title}`)]];
  if (ask.type === 'choose')
    return [[ask.id, waiting(ask.by === 'gm' ? 'gm' : 'player', 'move.choose', ask.title)]];
  if (ask.type !== 'offer') return [[ask.id, waiting('gm', 'move.narrate', ask.title)]];
  const offer = `Offer ${amountText(ask.offer)}${ask.orMore ? ' or more' : ''} of the options`;
  return [
    [offerState(ask), waiting('gm', 'move.offer', offer, [{ target: ask.id }])],
    [ask.id, waiting('player', 'move.choose', ask.title)],
  ];
}

function compound(description: string, children: [string, AskState][]): AskState | undefined {
  const [first] = children;
  return first && { description, initial: first[0], states: Object.fromEntries(children) };
}

/** The `choose` step of a move: for each band, its asks in order. A move that asks nothing has none. */
export function askStates(move: Move): AskState | undefined {
  const bands = move.bands.flatMap((band): [string, AskState][] => {
    const asks = band.asks.flatMap((ask) => statesOf(ask, waysOn(move, band, ask)));
    const name = isRolled(move) ? bandTitle(band) : move.name;
    const state = compound(name, asks);
    return state ? [[band.id, state]] : [];
  });
  return compound('Choose', bands);
}
