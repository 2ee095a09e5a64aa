import { useMemo } from 'react';
import { Tablelog } from 'tablelog/client';
import { useAdminKey } from './keyring';

// Someone is watching, and would rather be told of trouble than wait through many retries.
const connection = { url: location.origin, retries: 3 };

/** The server that served this page. */
export const server = new Tablelog(connection);

/** The same server as its admin, if this browser has the key. */
export function useAdmin(): Tablelog | undefined {
  const adminKey = useAdminKey();
  return useMemo(() => (adminKey ? new Tablelog({ ...connection, adminKey }) : undefined), [adminKey]);
}
