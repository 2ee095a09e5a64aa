import './home.css';
import { BookOpen, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAdmin } from '../../session/server';
import { AdminCampaigns } from './admin-campaigns';
import { AdminKeyForm } from './admin-key-form';
import { KeptSeats } from './kept-seats';

export function Home(): ReactNode {
  const admin = useAdmin();
  return (
    <div className="home stack">
      {admin ? (
        <AdminCampaigns admin={admin} />
      ) : (
        <>
          <KeptSeats />
          <AdminKeyForm />
        </>
      )}
      <nav className="row" aria-label="Without a campaign">
        <Link href="/design" className="button quiet">
          <Workflow /> Browse the moves and their odds
        </Link>
        <a href="/docs" className="button quiet">
          <BookOpen /> Read the API
        </a>
      </nav>
    </div>
  );
}
