import { useMutation } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Tablelog } from 'tablelog/client';
import { enterCampaign } from '../app/links';
import { Failure } from '../parts/states';

export function DemoButton({ admin, primary }: { admin: Tablelog; primary: boolean }): ReactNode {
  const [played, setPlayed] = useState(0);
  const demo = useMutation({
    mutationFn: async () => (await import('./demo')).playDemo(admin, setPlayed),
    onSuccess: (grant) => enterCampaign(grant, 'replay'),
  });
  return (
    <>
      <button
        className={primary ? 'primary' : undefined}
        disabled={demo.isPending}
        onClick={() => demo.mutate()}
      >
        <Play /> Load the demo
      </button>
      {demo.isPending && <progress aria-label="Playing the demo" value={played} />}
      <Failure error={demo.error} />
    </>
  );
}
