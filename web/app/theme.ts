import { read, write } from '../session/stored';

/** With no choice made, the page follows the system. */
export function applyTheme(): void {
  const theme = read('localStorage', 'theme');
  if (theme) document.documentElement.dataset.theme = theme;
}

export function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const now = document.documentElement.dataset.theme ?? system;
  write('localStorage', 'theme', now === 'dark' ? 'light' : 'dark');
  applyTheme();
}
