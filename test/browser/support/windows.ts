import { EventEmitter, once } from 'node:events';
import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** The browser takes this name for the tests' server. Unlike loopback, it is no secure context, as on a home network. */
export const NETWORK_NAME = 'laptop.test';

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A window that shares nothing with any other. A script error or a breach of the security policy fails the test. */
export async function openWindow(path: string, options: BrowserContextOptions = {}): Promise<Page> {
  const server = new URL(inject('server').url);
  browser ??= chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: [`--host-resolver-rules=MAP ${NETWORK_NAME} ${server.hostname}`, '--no-proxy-server'],
  });
  const url = options.baseURL ?? server.origin;
  const context = await (
    await browser
  ).newContext({
    baseURL: url,
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    reducedMotion: 'reduce',
    ...options,
  });
  const trouble: string[] = [];
  context.on('weberror', (event) => trouble.push(event.error().message));
  context.on('console', (line) => /Content Security Policy/.test(line.text()) && trouble.push(line.text()));
  context.on('request', (request) => {
    if (new URL(request.url()).hostname !== new URL(url).hostname && !request.url().startsWith('blob:'))
      trouble.push(`Loaded ${request.url()}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(trouble).toEqual([]);
  });

  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  await page.goto(path);
  return page;
}

/** A seat's window on a view, such as `table` or `replay?at=12`. */
export function openSeat(
  { id, token }: { id: string; token: string },
  view: string,
  options?: BrowserContextOptions,
) {
  return openWindow(`/campaigns/${id}/${view}#token=${token}`, options);
}

/** No serious axe finding, in light or in dark, and nothing that makes the page scroll sideways. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(
      serious.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${colorScheme} ${id}: ${node.html} ${node.failureSummary}`),
      ),
    ).toEqual([]);
  }
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
}

/** Holds back the requests to these addresses, until the function that it gives is called. */
export async function holdBack(page: Page, addresses: string | RegExp) {
  const gate = new EventEmitter();
  const opened = once(gate, 'open');
  await page.route(addresses, (route) => opened.then(() => route.continue()));
  return () => gate.emit('open');
}
