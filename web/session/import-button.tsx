import { Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Tablelog } from 'tablelog/client';
import { useNewCampaign } from './use-new-campaign';
import { Failure } from '../ui/states';

/** Makes a new campaign from a GM's export, and opens it. */
export function ImportButton({ admin }: { admin: Tablelog }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const upload = useNewCampaign('replay', (file: File, options) => admin.importCampaign(file, options));
  return (
    <>
      <button disabled={upload.isPending} onClick={() => picker.current?.click()}>
        <Upload /> {upload.isPending ? 'Importing…' : 'Import an export'}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) upload.mutate(file);
          // So that the same file, once mended, can be picked again.
          target.value = '';
        }}
      />
      <Failure error={upload.error} />
    </>
  );
}
