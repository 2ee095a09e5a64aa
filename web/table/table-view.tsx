import type { ReactNode } from 'react';

export default function TableView(): ReactNode {
  return null;
}
