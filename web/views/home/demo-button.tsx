import { useMutation } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Tablelog } from 'tablelog/client';
import { keepKey } from '../../session/keyring';
import { enterCampaign } from '../../session/links';
import { Failure } from '../../ui/states';

export function DemoButton({ admin, primary }: { admin: Tablelog; primary: boolean }): ReactNode {
  const [played, setPlayed] = useState(0);
  const demo = useMutation({
    mutationFn: async () => (await import('./demo')).playDemo(admin, setPlayed),
    onSuccess: keepKey,
  });
  return (
    <>
      <button
        className={primary ? 'primary' : undefined}
        disabled={demo.isPending}
        onClick={() => demo.mutate(undefined, { onSuccess: (grant) => enterCampaign(grant, 'replay') })}
      >
        <Play /> Load the demo
      </button>
      {demo.isPending && <progress aria-label="Playing the demo" value={played} />}
      <Failure error={demo.error} />
    </>
  );
}
