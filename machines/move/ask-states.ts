import { conditionText, type Provisos } from '../core/condition.js';
import { type StepMeta, waitsOn } from '../core/machine.js';
import { capitalised, spelledOut } from '../core/words.js';
import { offerState } from './outcome.js';
import { isRolled, type Move } from './pack/compile.js';
import type { Ask } from './pack/format.js';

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

const maySkip = (ask: Ask): boolean =>
  isConditional(ask) || ('options' in ask && ask.options.every(isConditional));

const firstState = (ask: Ask): string => (ask.type === 'offer' ? offerState(ask) : ask.id);

function whenText({ when, unless }: Ask): string {
  const clauses = [when && `if ${conditionText(when)}`, unless && `unless ${conditionText(unless)}`];
  return clauses.filter((clause) => typeof clause === 'string').join(', ') || 'if an option fits';
}

/** The transitions to a band's next ask that applies, from this one on, or to its end if none might. */
function waysOnFrom(move: Move, band: MoveBand, index: number, description?: string): Way[] {
  const ask = band.asks[index];
  const way = {
    target: `#${move.id}.${ask ? `choose.${band.id}.${firstState(ask)}` : 'resolved'}`,
    guard: { type: 'leadsTo', params: { band: band.id, ask: ask?.id } } as const,
  };
  if (!ask || !maySkip(ask)) return [{ ...way, description }];
  return [{ ...way, description: whenText(ask) }, ...waysOnFrom(move, band, index + 1, 'otherwise')];
}

/** The transitions from the total into one band. */
export function waysInto(move: Move, band: MoveBand): Way[] {
  if (!isRolled(move)) return waysOnFrom(move, band, 0);
  return waysOnFrom(move, band, 0).map((way) => ({
    ...way,
    description: way.description ? `${band.range}, ${way.description}` : String(band.range),
  }));
}

function statesOf(ask: Ask, ways: Way[]): [string, AskState][] {
  const waiting = (actor: 'gm' | 'player', trigger: string, description: string, on = ways): AskState => ({
    description,
    meta: waitsOn(actor, trigger),
    on: { [trigger]: on },
  });
  if (ask.type === 'choose') return [[ask.id, waiting(ask.by, 'move.choose', ask.title)]];
  if (ask.type !== 'offer') return [[ask.id, waiting('gm', 'move.narrate', ask.title)]];
  const offer = `Offer ${ask.offer}${ask.orMore ? ' or more' : ''} of the options`;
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
    const asks = band.asks.flatMap((ask, index) => statesOf(ask, waysOnFrom(move, band, index + 1)));
    const name = isRolled(move)
      ? `${band.range}: ${capitalised(band.name ?? spelledOut(band.id))}`
      : move.name;
    const state = compound(name, asks);
    return state ? [[band.id, state]] : [];
  });
  return compound('Choose', bands);
}
