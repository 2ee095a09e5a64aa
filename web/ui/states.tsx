import './states.css';
import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';

export function Loading({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  return (
    <p className="loading" role="status">
      <LoaderCircle /> {children}
    </p>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <p className="empty-title">{title}</p>
      {children}
    </div>
  );
}

export function Failure({ error, onRetry }: { error: Error | null; onRetry?: () => unknown }): ReactNode {
  if (!error) return null;
  return (
    <div className="notice bad failure" role="alert">
      <CircleAlert />
      <p>{error.message}</p>
      {onRetry && (
        <button type="button" onClick={() => onRetry()}>
          Try again
        </button>
      )}
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A query's answer, or why there is none yet. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.isError) return <Failure error={query.error} onRetry={query.refetch} />;
  return query.isPending ? <Loading /> : children(query.data);
}
