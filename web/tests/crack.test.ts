import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { crackOnPage, crackWithCommand, type Found } from './crack';
import { BOTH_SITES, idle, link, loadExample, ponder, text, visit } from './harness';
import { BARBAROSSA } from './messages';

const CATCH = 'DERKUTTERHATEINEGROSSELADUNGHERINGANBORDUNDLAEUFTMORGENFRUEHINDENHAFENEIN';
const WEATHER =
  'DASWETTERBLEIBTBISZUMABENDRUHIGDANACHKOMMTEINSTURMAUSWESTENUNDALLESCHIFFESOLLENSICH' +
  'BEIDERLEITSTELLEMELDENSOBALDSIEDIEINSELERREICHTHABEN';
const ARMY = { machine: 'I', reflector: 'B' };

/** The page's best key and its runners-up are the command's. */
async function assertSame(page: Page, { results: [best, ...others] }: Found): Promise<void> {
  assert.deepEqual(
    await page.locator('#crack-key dd').allTextContents(),
    Object.values(best?.key ?? {}),
  );
  const openings = others.slice(0, 4).map(({ plaintext }) => plaintext.slice(0, 80));
  assert.deepEqual(await page.locator('#crack-others li').allTextContents(), openings);
}

for (const site of BOTH_SITES) {
  test(`crack: a fisheries message, from ${site}`, () =>
    visit(
      link('crack', { machine: 'fisheries' }),
      async (page) => {
        const ciphertext = ponder(['enigma'], { start: '7,3,16' }, CATCH);
        await page.fill('#crack-form [name=text]', ciphertext);
        await page.fill('[name=word]', 'eine');
        assert.equal(await crackOnPage(page), CATCH);
        const found = crackWithCommand(ciphertext, { word: 'eine' }, '--top=5');
        await assertSame(page, found);
        assert.match(await text(page, '#crack-verdict'), RegExp(`German. ${found.matches} key`));
      },
      { site },
    ));

  test(`crack: a real message from a crib, and into the machine, from ${site}`, () =>
    visit(
      '#crack',
      async (page) => {
        assert.equal(await crackOnPage(page), BARBAROSSA.plaintext);
        assert.match(await text(page, '#crack-verdict'), /^Convincing/);
        const known = { ...ARMY, word: BARBAROSSA.crib, at: '0' };
        await assertSame(page, crackWithCommand(BARBAROSSA.pasted, known, '--top=5'));
        await page.click('#crack-load');
        await page.locator('#enigma-story').waitFor();
        assert.equal(await page.inputValue('#enigma-output'), BARBAROSSA.plaintext);
      },
      { site },
    ));
}

test('crack: a climb gives the same results on any number of workers', async () => {
  const key = {
    ...ARMY,
    rotors: 'II IV V',
    rings: 'AAK',
    start: 'QDM',
    plugs: 'AV BS CG DL FU HZ',
  };
  const ciphertext = ponder(['enigma'], key, CATCH + WEATHER);
  const known = { ...ARMY, rotors: 'II IV ?', rings: key.rings };
  const found = crackWithCommand(ciphertext, known, '--top=5');
  for (const workers of ['1', '3']) {
    await visit(link('crack', { ...known, workers, text: ciphertext }), async (page) => {
      assert.equal(await text(page, '#crack-attack'), 'Climb');
      assert.equal(await crackOnPage(page), CATCH + WEATHER);
      await assertSame(page, found);
    });
  }
});

test('crack: a long search shows its best so far, and can be cancelled', () =>
  visit('#crack', async (page) => {
    await loadExample(page, 'from nothing');
    await page.click('#crack-go');
    await page.locator('.readout.dim').waitFor();
    await page.getByRole('button', { name: 'Cancel' }).click();
    assert.equal(await text(page, '#crack-verdict'), 'Cancelled. This is the best so far.');
    assert.ok(await page.isEditable('[name=word]'));
  }));

test('crack: shows where a crib can lie, and its menu', () =>
  visit(link('crack', { machine: 'I', text: 'BCAXAYZQ', word: 'abc' }), async (page) => {
    assert.match(await text(page, '#crib-count'), /4 of 6 offsets/);
    await page.locator('#crib-verdict', { hasText: '3 letters and 1 loop' }).waitFor();
    const letters = await page.locator('#crib-menu .disc').allTextContents();
    assert.deepEqual(letters.sort(), ['A', 'B', 'C']);
    await page.fill('#crib-offset', '2');
    assert.equal(await text(page, '.clash b'), 'A');
    await page.press('#crib-offset', 'ArrowRight');
    await page.click('#crib-fix');
    await idle(page);
    assert.equal(await page.inputValue('[name=at]'), '3');
  }));
