/** Cracking on the page and with the command, for the tests and the benchmark. */
import type { Page } from 'playwright-core';
import { idle, ponder, text } from './harness';

export interface Found {
  matches: number;
  results: { key: Record<string, string>; plaintext: string; convincing: boolean }[];
}

export function crackWithCommand(
  ciphertext: string,
  known: Record<string, string>,
  ...flags: string[]
): Found {
  return JSON.parse(ponder(['crack', '--json', ...flags], known, ciphertext)) as Found;
}

/** Runs the search that the form holds, and returns the best text. */
export async function crackOnPage(page: Page): Promise<string> {
  await page.click('#crack-go');
  await idle(page);
  return text(page, '#crack-text');
}
