import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '../../../ui/download';
import { Failure } from '../../../ui/states';

const FORMATS = [
  { format: 'svg', name: 'SVG', extension: 'svg', type: 'image/svg+xml' },
  { format: 'mermaid', name: 'Mermaid', extension: 'mmd', type: 'text/plain' },
] as const;
type Format = (typeof FORMATS)[number];

export type Draw = (format: Format['format'], signal?: AbortSignal) => Promise<string>;

export function Downloads({ file, draw }: { file: string; draw: Draw }): ReactNode {
  const save = useMutation({
    mutationFn: async ({ format, extension, type }: Format) =>
      download(`${file}.${extension}`, new Blob([await draw(format)], { type })),
  });
  return (
    <>
      {FORMATS.map((format) => (
        <button
          key={format.name}
          aria-label={`Download as ${format.name}`}
          onClick={() => save.mutate(format)}
        >
          <Download /> {format.name}
        </button>
      ))}
      <Failure error={save.error} />
    </>
  );
}
