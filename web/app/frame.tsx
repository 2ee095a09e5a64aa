import './frame.css';
import { SunMoon } from 'lucide-react';
import { type ReactNode, Suspense, useEffect } from 'react';
import { Link, useLocation } from 'wouter';
import { Boundary } from '../ui/boundary';
import { Loading } from '../ui/states';
import mark from './mark.svg';
import { switchTheme } from './theme';

interface FrameProps {
  title: string;
  /** Leads the tab's title, since a narrow tab shows only its first words. */
  news?: string;
  /** What stands in the bar, between the mark and the theme's switch. */
  bar?: ReactNode;
  children: ReactNode;
}

/** The bar on top of every page. A view that fills `main` can scroll its own panes. */
export function Frame({ title, news, bar, children }: FrameProps): ReactNode {
  const [path] = useLocation();
  useEffect(() => {
    document.title = [news, title, 'Tablelog'].filter(Boolean).join(' · ');
  }, [news, title]);
  return (
    <div className="frame">
      <header className="frame-bar">
        <Link href="~/" className="frame-mark" aria-label="Tablelog: all campaigns">
          <img src={mark} alt="" width={26} height={26} />
        </Link>
        <h1>{title}</h1>
        {bar}
        <button
          className="quiet icon frame-theme"
          aria-label="Switch between light and dark"
          onClick={switchTheme}
        >
          <SunMoon />
        </button>
      </header>
      <main>
        <Boundary key={path.split('/')[1]}>
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </Boundary>
      </main>
    </div>
  );
}
