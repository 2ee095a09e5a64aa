import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Tablelog } from 'tablelog/client';
import { enterCampaign } from '../app/links';
import { Failure } from '../parts/states';

/** Makes a new campaign from a GM's export, and opens it. */
export function ImportButton({ admin }: { admin: Tablelog }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const upload = useMutation({
    mutationFn: (file: File) => admin.importCampaign(file),
    onSuccess: (grant) => enterCampaign(grant, 'replay'),
  });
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
