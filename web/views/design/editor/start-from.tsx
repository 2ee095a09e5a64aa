import { useQuery } from '@tanstack/react-query';
import { FolderOpen, Upload } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Dialog } from '../../../ui/dialog';
import { Loaded } from '../../../ui/states';
import { isMove, type Machine, useWorkshop } from '../workshop/workshop';
import { useFreshStart } from './fresh-start';
import { textOf } from './pack-file';
import { STARTER } from './starter';

export function StartFrom({ machines }: { machines: Machine[] }): ReactNode {
  const { design, rules } = useWorkshop();
  const picker = useRef<HTMLInputElement>(null);
  const [isOpen, setOpen] = useState(false);
  const { startFrom, carryOn, asking } = useFreshStart();
  const packs = useQuery({
    queryKey: [...rules, 'packs'],
    queryFn: async ({ signal }) => (await design.packs({ signal })).packs,
    enabled: isOpen,
  });
  function pick(start: typeof startFrom, load: () => Promise<string>): void {
    setOpen(false);
    start(load);
  }
  const source = (start: typeof startFrom, id: string, name: string): ReactNode => (
    <button key={id} onClick={() => pick(start, () => design.source(id))}>
      {name}
    </button>
  );
  return (
    <>
      <button onClick={() => setOpen(true)}>
        <FolderOpen /> Start from…
      </button>
      <input
        ref={picker}
        type="file"
        accept=".yaml,.yml,.json"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) pick(carryOn, () => textOf(file));
          // So that the same file can be picked again.
          target.value = '';
        }}
      />
      {isOpen && (
        <Dialog title="Start from" wide onClose={() => setOpen(false)}>
          <div className="design-sources">
            <button onClick={() => pick(startFrom, () => Promise.resolve(STARTER))}>A small starter</button>
            <button onClick={() => picker.current?.click()}>
              <Upload /> A file of yours
            </button>
          </div>
          <h3 className="eyebrow">One move</h3>
          <div className="design-sources">
            {machines.filter(isMove).map(({ id, title }) => source(startFrom, id, title))}
          </div>
          <h3 className="eyebrow">A whole pack</h3>
          <Loaded query={packs}>
            {(all) => (
              <div className="design-sources">{all.map(({ id, name }) => source(carryOn, id, name))}</div>
            )}
          </Loaded>
        </Dialog>
      )}
      {asking}
    </>
  );
}
