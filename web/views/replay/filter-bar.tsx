import './filters.css';
import { ListFilter, Search } from 'lucide-react';
import { memo, type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Session, State } from 'tablelog/client';
import { useSitting } from '../../session/sitting';
import { type Filter, KINDS } from './filter';
import { useViewer } from './viewer';

const TYPING_MS = 250;

interface FilterBarProps {
  filter: Filter;
  sessions: readonly Session[];
  /** The table at the moment on show. */
  then?: State;
  onChange: (filter: Filter) => void;
}

export const FilterBar = memo(function FilterBar({
  filter,
  sessions,
  then,
  onChange,
}: FilterBarProps): ReactNode {
  const { table } = useSitting();
  const { borrowed } = useViewer();
  const characters = Object.values({ ...(!borrowed && table.state.characters), ...then?.characters });
  const [unfolded, setUnfolded] = useState(false);
  // A character stays on offer while chosen, even at a moment before they entered.
  const [kept, setKept] = useState<typeof characters>([]);
  const offered = new Map([...characters, ...kept].map(({ id, name }) => [id, name]));
  // There may be hundreds, and the bar is drawn again for each moment.
  const sessionOptions = useMemo(
    () =>
      optionsOf(
        sessions.map(({ number, title }) => [
          String(number),
          title ? `${number}: ${title}` : `Session ${number}`,
        ]),
      ),
    [sessions],
  );
  return (
    <search className="replay-filters" data-unfolded={unfolded || undefined}>
      <SearchBox search={filter.search} onSearch={(search) => onChange({ ...filter, search })} />
      <button
        className="icon replay-unfold"
        aria-label="Filters"
        title="Search and filters"
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        <ListFilter />
      </button>
      <div className="replay-pickers">
        <Picker
          label="Session"
          all="All sessions"
          value={filter.session}
          options={sessionOptions}
          onPick={(session) => onChange({ ...filter, session: session ? Number(session) : undefined })}
        />
        <Picker
          label="Character"
          all="Everyone"
          value={filter.character}
          options={optionsOf([...offered].sort(([, a], [, b]) => a.localeCompare(b)))}
          onPick={(character) => {
            setKept([...characters, ...kept].filter(({ id }) => id === character).slice(0, 1));
            onChange({ ...filter, character });
          }}
        />
        <Picker
          label="Kind"
          all="All kinds"
          value={filter.kind}
          options={optionsOf(Object.entries(KINDS))}
          onPick={(kind) => onChange({ ...filter, kind })}
        />
      </div>
    </search>
  );
});

function SearchBox({
  search,
  onSearch,
}: {
  search?: string;
  onSearch: (search?: string) => void;
}): ReactNode {
  const [typed, setTyped] = useState<string>();
  const send = useEffectEvent((text: string) => {
    onSearch(text.trim() ? text : undefined);
    setTyped(undefined);
  });
  useEffect(() => {
    const timer = typed === undefined ? undefined : setTimeout(() => send(typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <label className="replay-search">
      <Search />
      <input
        type="search"
        aria-label="Search the story"
        placeholder="Search the story"
        maxLength={200}
        value={typed ?? search ?? ''}
        onChange={({ target }) => setTyped(target.value)}
      />
    </label>
  );
}

function optionsOf(choices: [value: string, words: string][]): ReactNode {
  return choices.map(([value, words]) => (
    <option key={value} value={value}>
      {words}
    </option>
  ));
}

interface PickerProps {
  label: string;
  all: string;
  value?: string | number;
  options: ReactNode;
  onPick: (value?: string) => void;
}

function Picker({ label, all, value = '', options, onPick }: PickerProps): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onPick(target.value || undefined)}>
      <option value="">{all}</option>
      {options}
    </select>
  );
}
