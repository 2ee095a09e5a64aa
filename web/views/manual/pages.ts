const FOLDER = '../../../docs/';

// Bundled with the console, so that a table with no internet has them. Each page is loaded when it is opened.
const pages = import.meta.glob<string>('../../../docs/**/*.md', { query: '?raw', import: 'default' });
const pictures = import.meta.glob<string>('../../../docs/**/*.svg', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** Each of these takes a path under `docs`. */
export const loaderOf = (path: string): (() => Promise<string>) | undefined => pages[FOLDER + path];
export const pictureAt = (path: string): string | undefined => pictures[FOLDER + path];

/** The path that a link on the page `from` leads to. */
export const pathOf = (href: string, from: string): string =>
  new URL(href, `file:///docs/${from}`).pathname.replace('/docs/', '');
