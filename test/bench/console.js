// Times the console's replay in Chromium, on a long campaign beside a short one. Build first.
/* global document, Event, HTMLInputElement, KeyboardEvent, requestAnimationFrame */
import { chromium } from 'playwright-core';
import { compare, spread, withCampaigns } from './long-campaigns.js';

const OPENINGS = 11;
const MOVES = 41;
const DRAGS = 3;

/** Runs in the page: does the deed, and gives the time until the story and the sheets both show its moment. */
async function act({ jump, key, drag }) {
  const frame = () => new Promise(requestAnimationFrame);
  const slider = () => document.querySelector('[type=range]');
  const slide = (seq) => {
    // React ignores a value that is set through the element's own property.
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(slider(), seq);
    slider().dispatchEvent(new Event('input', { bubbles: true }));
  };
  const began = jump || key ? performance.now() : 0;
  if (jump) slide(jump);
  if (key) document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  const frames = [];
  for (let count = 1, last = await frame(); count <= drag; count++) {
    slide(Math.ceil((slider().max * count) / (drag + 1)));
    frames.push((await frame()) - last);
    last += frames.at(-1);
  }
  while (!document.querySelector('.replay:has(.replay-particulars) [aria-busy=false]')) await frame();
  return drag ? frames.sort((a, b) => a - b)[Math.floor(drag * 0.95)] : performance.now() - began;
}

await withCampaigns({ movesASession: 30 }, async (campaigns) => {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
  const pages = new Map();
  /** In a window with nothing cached. */
  async function open(campaign) {
    await pages.get(campaign)?.close();
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    pages.set(campaign, page);
    await page.goto(`${campaign.url}/campaigns/${campaign.id}/replay#token=${campaign.token}`);
    return page.evaluate(act, {});
  }
  async function rested(campaign, deed) {
    await pages.get(campaign).waitForTimeout(300);
    return pages.get(campaign).evaluate(act, deed);
  }
  try {
    return {
      'opening the replay': await compare(campaigns, OPENINGS, open),
      'a jump of the scrubber': await compare(campaigns, MOVES, (campaign, sample) =>
        rested(campaign, { jump: spread(campaign.ends, sample + 1) }),
      ),
      'an arrow key': await compare(campaigns, MOVES, (campaign) => rested(campaign, { key: 'ArrowLeft' })),
      'a slow frame of a drag (95th of 100)': await compare(campaigns, DRAGS, (campaign) =>
        rested(campaign, { drag: 180 }),
      ),
    };
  } finally {
    await browser.close();
  }
});
