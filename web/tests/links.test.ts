import assert from 'node:assert/strict';
import { test } from 'node:test';
import { follow, idle, link, text, visit } from './harness';

const MARKUP = '<i id=planted>&amp;"\'</i>';

const BAD_LINKS: [string, RegExp][] = [
  ['#kitchen', /no room “kitchen”/],
  ['#constructor', /no room “constructor”/],
  ['#enigma?text=%E2%8', /garbled, or was cut short/],
  ['#enigma?rotor=I', /no setting “rotor”/],
  ['#enigma?start=AAA&start=BBB', /“start” twice/],
  ['#enigma?machine=I&plugs=AV+AB', /A is plugged twice/],
  [`#enigma?text=${'A'.repeat(100_001)}`, /up to 100,000 characters/],
  ['#crack?text=ABCDEFG&at=-1', /At: “-1” is no whole number/],
  ['#crack?machine=Z9&text=ABCDEFG', /Z9/],
  ['#crack?machine=Z9', /Z9/],
  ['#games?game=chess', /“chess” is none of/],
  ['#games?moves=4444444', /move 7/i],
  ['#games?game=nim&piles=1000000', /up to 100 marbles/],
  ['#calc?base=99', /from 2 to 36/],
];

test('links: a bad one gets a message, and leaves a room that works', () =>
  visit('#games?game=tictactoe&moves=z9', async (page) => {
    await page.locator('#link-problem', { hasText: 'z9' }).waitFor();
    assert.equal(await page.locator('#game-table button').count(), 7);
    for (const [hash, message] of BAD_LINKS) {
      await follow(page, hash);
      assert.match(await text(page, '#link-problem'), message);
    }
    await follow(page, link('enigma', { machine: 'I', text: 'AAAAA' }));
    assert.equal(await page.inputValue('#enigma-output'), 'BDZGO');
    assert.equal(await text(page, '#link-problem'), '');
  }));

test('links: markup stays text', () =>
  visit(link('enigma', { text: MARKUP }), async (page) => {
    assert.equal(await page.inputValue('#enigma-text'), MARKUP);
    await follow(page, link('calc', { program: `+ 1 2 # ${MARKUP}` }));
    assert.equal(await text(page, '#calc-tape code'), `+ 1 2 # ${MARKUP}`);
    const elsewhere = [
      link('enigma', { rotors: MARKUP }),
      link('crack', { text: MARKUP, word: MARKUP }),
      link('games', { moves: MARKUP }),
      link('calc', { [MARKUP]: '' }),
    ];
    for (const hash of elsewhere) {
      await follow(page, hash);
      assert.equal(await page.locator('#planted').count(), 0);
    }
    assert.ok((await text(page, '#link-problem')).includes(MARKUP));
  }));

test('links: the address follows the state, through other rooms and a reload', () =>
  visit(link('enigma', { machine: 'M3' }), async (page) => {
    const message = 'Grüße & 100% + #1\nzwo';
    await page.fill('#enigma-text', message);
    await page.waitForURL(/zwo/);
    await page.click('#to-calc');
    await page.locator('#calc-tape samp').first().waitFor();
    await page.goBack();
    await page.reload();
    await idle(page);
    assert.equal(await page.inputValue('#enigma-text'), message);
    assert.equal(await page.inputValue('#enigma-machine'), 'M3');
  }));
