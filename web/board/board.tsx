import type { ReactNode } from 'react';
import type { State } from 'tablelog/client';

/** A value on a sheet, as `campaign.why` takes it, with its name in the table's words. */
export interface SheetValue {
  character: string;
  path: string;
  title: string;
}

interface BoardProps {
  state: State;
  /** The paths of a replay step's changes, which are marked. */
  changed?: readonly string[];
  /** With it, each value on a sheet is a button. */
  onWhy?: (value: SheetValue) => void;
  /** The characters whose sheets come first. */
  own?: readonly string[];
}

/** The fights, the battles and the sheets, as they stand in one state. */
export function Board({ state }: BoardProps): ReactNode {
  return Object.values(state.characters).map(({ id, name }) => <p key={id}>{name}</p>);
}
