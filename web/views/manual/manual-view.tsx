import './manual.css';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Loaded } from '../../ui/states';
import { Markdown } from './markdown';
import { loaderOf } from './pages';

/** A page's address ends in its path under `docs`, so the links between pages work as they are written. */
export default function ManualView({ page }: { page: string }): ReactNode {
  const query = useQuery({
    queryKey: ['manual', page],
    queryFn: () => loaderOf(page)?.() ?? Promise.reject(new Error('The manual has no such page.')),
  });
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [query.data]);
  return (
    <article className="manual">
      <Loaded query={query}>{(text) => <Markdown text={text} page={page} />}</Loaded>
    </article>
  );
}
