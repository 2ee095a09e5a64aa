import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAdmin } from '../../session/server';
import { useSitting } from '../../session/sitting';
import { ImportButton } from '../../session/import-button';
import { Dialog } from '../../ui/dialog';
import { download } from '../../ui/download';
import { Failure } from '../../ui/states';
import { useViewer } from './viewer';

function fileName(...names: string[]): string {
  const words = names
    .join(' ')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return `${words?.join('-').slice(0, 80) ?? 'campaign'}.jsonl`;
}

export function TransferDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { campaign, seat } = useViewer();
  const { name } = useSitting().table.state;
  const admin = useAdmin();
  const isGm = seat.role === 'gm';
  const save = useMutation({
    mutationFn: () => campaign.export(),
    onSuccess: (file) => download(isGm ? fileName(name) : fileName(name, seat.name), file),
  });
  return (
    <Dialog title={isGm ? 'Export and import' : 'Export'} onClose={onClose}>
      <p>
        {isGm
          ? 'The whole log in one file, secrets included. It is a backup that any Tablelog can import.'
          : 'The log as this seat saw it, in one file. It can be checked and retold with no server.'}
      </p>
      <div className="row">
        <button className="primary" disabled={save.isPending} onClick={() => save.mutate()}>
          <Download /> {save.isPending ? 'Exporting…' : 'Download the export'}
        </button>
      </div>
      <Failure error={save.error} />
      {isGm && (
        <section className="stack replay-aside">
          <p>
            An import makes a new campaign from a GM's export.{' '}
            {!admin && 'It takes the admin key: open the link that the server printed when it started.'}
          </p>
          {admin && (
            <div className="row">
              <ImportButton admin={admin} />
            </div>
          )}
        </section>
      )}
    </Dialog>
  );
}
