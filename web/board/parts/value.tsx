import { createContext, type KeyboardEvent, type ReactNode, useContext } from 'react';
import type { State } from 'tablelog/client';
import { inWords } from '../../ui/words';
import { type Changed, JustChanged, ringed, touches, within } from './changed';

/** A value on a sheet, or a clock, as `campaign.why` takes it, with its name in the table's words. */
export interface AskedValue {
  character?: string;
  path?: string;
  clock?: string;
  title: string;
}

export interface Reading {
  character: string;
  changed: Changed;
  onWhy: ((value: AskedValue) => void) | undefined;
  termFor: (key: string) => string;
  /** The fields that this campaign has no use for. */
  unused?: readonly string[] | undefined;
}

export const ReadingContext = createContext<Reading>({
  character: '',
  changed: [],
  onWhy: undefined,
  termFor: inWords,
});

/** For a value that names something outside its sheet. Only that value is drawn again at every moment. */
export const StateContext = createContext<State | undefined>(undefined);

/** The label of the line that a value stands in, which the eye takes in and a button's name would lack. */
const LineLabel = createContext('');

interface ValueProps {
  path: string;
  title?: string;
  /** What is drawn here, if that is more than `path`. */
  covers?: readonly string[];
  /** An empty or ordinary value is left out, unless it has just changed. */
  omit?: boolean;
  /** More about it, for a pointer that rests on it. A touch screen has it written out. */
  hint?: string | undefined;
  className?: string;
  tabStop?: boolean;
  children: ReactNode;
}

const useUnused = (path: string): boolean =>
  useContext(ReadingContext).unused?.includes(path.split('.', 1).join()) ?? false;

function useTitle(path: string, given: string | undefined): string {
  const { termFor } = useContext(ReadingContext);
  return given ?? termFor(path.slice(path.lastIndexOf('.') + 1));
}

/** One thing on a sheet, which is marked when it has changed and can be asked about. */
export function Value(props: ValueProps): ReactNode {
  const { path, covers = [path], omit, hint, className = '', tabStop, children } = props;
  const title = useTitle(path, props.title);
  const { character, changed, onWhy } = useContext(ReadingContext);
  const label = useContext(LineLabel);
  const isUnused = useUnused(path);
  const isChanged = touches(changed, ...covers);
  // A part that arrives whole does not bring out all that it lacks.
  const isOwnChange = changed.some((at) => covers.some((part) => `${at}.`.startsWith(`${part}.`)));
  if ((omit || isUnused) && !isOwnChange) return null;

  const look = { className: ringed(`board-piece ${className}`, isChanged), title: hint };
  const content = (
    <>
      {children}
      {hint && <small className="for-touch board-hint">{hint}</small>}
      <JustChanged when={isChanged} />
    </>
  );
  if (!onWhy) return <span {...look}>{content}</span>;
  return (
    <button
      type="button"
      {...look}
      tabIndex={tabStop ? 0 : -1}
      onClick={() => onWhy({ character, path, title })}
    >
      {label && <span className="unseen">{label}: </span>}
      {content}
    </button>
  );
}

/** A number with its name. */
export function Stat({ children, ...value }: ValueProps): ReactNode {
  const title = useTitle(value.path, value.title);
  return (
    <Value {...value}>
      <span className="muted">{title}</span> <b>{children}</b>
    </Value>
  );
}

interface LineProps {
  label: string;
  path: string;
  /** The line is left out, unless it has only just been emptied. */
  empty?: boolean;
  children: ReactNode;
}

export function Line({ label, path, empty, children }: LineProps): ReactNode {
  const { changed } = useContext(ReadingContext);
  const isUnused = useUnused(path);
  if ((empty || isUnused) && !changed.some((at) => `${at}.`.startsWith(`${path}.`))) return null;
  return (
    <div className="board-line">
      <span className="board-label">{label}</span>
      <span className="board-run">
        <LineLabel value={label}>{children}</LineLabel>
      </span>
    </div>
  );
}

interface ThingsProps<T> {
  path: string;
  label?: string;
  things: readonly T[] | undefined;
  children: (thing: T, path: string) => ReactNode;
}

/** A line of things with ids. One that has just gone leaves a mark in its place. */
export function Things<T extends { id: string }>(props: ThingsProps<T>): ReactNode {
  const { path, things = [], children } = props;
  const label = useTitle(path, props.label);
  const { changed } = useContext(ReadingContext);
  const gone = within(changed, path).filter((at) => at && !things.some(({ id }) => at.split('.')[0] === id));
  return (
    <Line label={label} path={path} empty={things.length === 0}>
      {things.map((thing) => children(thing, `${path}.${thing.id}`))}
      {(gone.length > 0 || things.length === 0) && (
        <Value path={path} title={label} className="muted">
          {things.length === 0 ? 'none' : `${gone.length} gone`}
        </Value>
      )}
    </Line>
  );
}

interface ListProps {
  path: string;
  label?: string;
  title?: string;
  items: readonly ReactNode[] | undefined;
}

/** A line whose list is one value. */
export function List(props: ListProps): ReactNode {
  const title = useTitle(props.path, props.title);
  const { path, label = title, items = [] } = props;
  return (
    <Line label={label} path={path} empty={items.length === 0}>
      <Value path={path} title={title} className="board-list">
        {items.length === 0 && <span className="muted">none</span>}
        {items.map((item, index) => (
          <span key={index}>{item}</span>
        ))}
      </Value>
    </Line>
  );
}

/** A card is one tab stop. Up and down go through its values, which leaves left and right to the replay. */
export function moveAmongValues(event: KeyboardEvent<HTMLElement>): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
  const values = [...event.currentTarget.querySelectorAll('button')];
  const at = values.findIndex((value) => value === event.target);
  values.at((at + by) % values.length)?.focus();
  event.preventDefault();
  event.stopPropagation();
}
