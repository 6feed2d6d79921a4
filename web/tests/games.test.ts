import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { BOTH_SITES, follow, idle, link, ponder, sharedHash, text, visit } from './harness';

const PLAYABLE = '#game-table [aria-disabled=false]';
const ENDINGS = /You win|The computer wins|It’s a tie/;

/** Waits for the computer's answer, and returns what the page then says. */
async function status(page: Page): Promise<string> {
  await idle(page);
  await page.locator('#game-status', { hasNotText: 'Pondering' }).waitFor();
  return text(page, '#game-status');
}

async function moves(page: Page): Promise<string[]> {
  await status(page);
  return page.locator('#game-moves li').allTextContents();
}

async function playOut(page: Page, choice = PLAYABLE): Promise<string> {
  while (!ENDINGS.test(await status(page))) await page.locator(choice).first().click();
  return status(page);
}

interface Solution {
  outcome: string;
  moves: { move: string; outcome: string }[];
}

function solve(game: string, position: string, options: Record<string, string> = {}): Solution {
  const verb = ['solve', game, '--json', ...(position === '' ? [] : [position])];
  return JSON.parse(ponder(verb, options)) as Solution;
}

async function colours(page: Page): Promise<string[]> {
  const coloured = page.locator('#game-table :is(.win, .tie, .loss)');
  await coloured.first().waitFor();
  const read = (buttons: HTMLElement[]) =>
    buttons.map(({ dataset, classList }) => `${dataset.move ?? ''} ${classList[1] ?? ''}`);
  return (await coloured.evaluateAll(read)).sort();
}

for (const site of BOTH_SITES) {
  test(`games: each is played to the end, from ${site}`, () =>
    visit(
      link('games', { game: 'nim', piles: '31' }),
      async (page) => {
        assert.equal(await playOut(page), 'The computer wins.');
        assert.equal(await page.locator('.marble').count(), 0);

        await page.getByLabel('Tic-tac-toe').check();
        assert.equal(await playOut(page), 'The computer wins.');
        assert.equal(solve('tictactoe', (await moves(page)).join(' ')).outcome, 'loss');
        await page.locator('#game-remark', { hasText: 'turned a tie into a loss' }).waitFor();

        await page.getByLabel('Connect Four').check();
        assert.equal(await playOut(page), 'The computer wins.');
        assert.equal(solve('connect4', (await moves(page)).join('')).outcome, 'loss');
        assert.ok((await page.locator('.stone.won').count()) >= 4);
      },
      { site },
    ));
}

test('games: every move has the colour that the command gives it', () =>
  visit('', async (page) => {
    const cases = [
      { game: 'connect4', moves: '' },
      { game: 'connect4', moves: '445355232267' },
      { game: 'tictactoe', moves: 'a1 b2 c3' },
      { game: 'nim', moves: '', piles: '43' },
      { game: 'nim', moves: '', piles: '3,4,5' },
    ];
    for (const { piles, ...state } of cases) {
      await follow(page, link('games', { ...state, piles: piles ?? '', hints: 'on' }));
      const solution = solve(state.game, state.moves, piles ? { pile: piles } : {});
      const expected = solution.moves.map(({ move, outcome }) => `${move} ${outcome}`);
      assert.deepEqual(await colours(page), expected.sort());
    }
  }));

test('games: following the green moves wins, at every level', () =>
  visit(link('games', { game: 'nim', piles: '20', hints: 'on' }), async (page) => {
    for (const level of ['Stupid', 'Easy', 'Medium', 'Smart']) {
      await page.getByLabel(level).check();
      await page.click('#game-new');
      assert.equal(await playOut(page, '.marble.win'), 'You win.', level);
    }
  }));

test('games: the keyboard plays, undo takes back a pair, and a link keeps the position', () =>
  visit(link('games', { game: 'tictactoe' }), async (page) => {
    await page.locator(PLAYABLE).first().focus();
    for (const key of ['ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    const opening = await moves(page);
    assert.deepEqual([opening.length, opening[0]], [2, 'b2']);
    const shared = await sharedHash(page);
    await page.keyboard.press('2');
    assert.equal((await moves(page))[2], 'b1');
    await page.press('#game-undo', 'Enter');
    assert.deepEqual(await moves(page), opening);
    await page.press('#game-undo', 'Enter');
    assert.deepEqual(await moves(page), []);
    await visit(shared, async (other) => assert.deepEqual(await moves(other), opening));
  }));
