import type { ReactNode } from 'react';
import { Frame } from '../app/frame';

export function Home(): ReactNode {
  return <Frame title="Tablelog">{null}</Frame>;
}
