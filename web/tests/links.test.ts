import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import {
  back,
  control,
  copiedHash,
  fieldOf,
  follow,
  idle,
  link,
  loadExample,
  reload,
  retype,
  text,
  valueOf,
  visit,
} from './harness';

const MARKUP = '<i id=planted>&amp;"\'</i>';

const BAD_LINKS: [string, RegExp][] = [
  ['#kitchen', /no room “kitchen”/],
  ['#constructor', /no room “constructor”/],
  ['#enigma?text=%E2%8', /garbled, or was cut short/],
  ['#enigma?rotor=I', /no setting “rotor”/],
  ['#enigma?start=AAA&start=BBB', /“start” twice/],
];

const BAD_VALUES: [string, RegExp][] = [
  ['#enigma?machine=I&plugs=AV+AB', /A is plugged twice/],
  [`#enigma?text=${'A'.repeat(100_001)}`, /up to 100,000 characters/],
  ['#crack?text=ABCDEFG&at=x', /At: “x” is no whole number/],
  ['#crack?machine=Z9&text=ABCDEFG', /Z9/],
  ['#crack?machine=Z9', /Z9/],
  ['#games?game=chess', /“chess” is none of/],
  ['#games?moves=4444444', /move 7/i],
  ['#games?game=nim&piles=1000000', /up to 100 marbles/],
  ['#calc?base=99', /from 2 to 36/],
];

test('links: a bad one gets a message, and leaves a room that works', () =>
  visit('#games?game=tictactoe&moves=z9', async (page) => {
    assert.match(await text(page, '#game-problem'), /z9/);
    for (const [hash, message] of BAD_VALUES) {
      await follow(page, hash);
      assert.match(
        (await page.locator('.room:not([hidden]) .problem').allTextContents()).join(),
        message,
      );
    }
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

test('links: a slow reload keeps what was typed just before it', () =>
  visit(
    link('enigma', { text: 'OLD' }),
    async (page) => {
      // By the time that the server answers, the page has rewritten its address.
      await page.route('**/index.html', (route) => pause(1000).then(() => route.continue()));
      await copiedHash(page);
      await page.fill('#enigma-text', 'NEW');
      await reload(page);
      assert.equal(await valueOf(page, 'text'), 'NEW');
      assert.ok(await page.locator('#undo-go').isHidden());
    },
    { site: 'server' },
  ));

test('links: a reload stays at an address that the page had left and come back to', () =>
  visit(link('enigma', { text: 'OLD' }), async (page) => {
    const old = await copiedHash(page);
    await page.fill('#enigma-text', 'NEW');
    await page.waitForURL(/NEW/);
    await follow(page, old);
    await reload(page);
    assert.equal(await valueOf(page, 'text'), 'OLD');
  }));

test('links: a reload stays at an example that was changed and then loaded again', () =>
  visit('#calc?program=', async (page) => {
    await loadExample(page, 'Recursion');
    await copiedHash(page);
    await control(page, 'base').fill('2');
    await page.waitForURL(/base=2/);
    await loadExample(page, 'Recursion');
    await reload(page);
    assert.doesNotMatch(await copiedHash(page), /base=2/);
  }));

test('links: those of the first release open as they did', () =>
  visit(
    '#enigma?machine=I&reflector=B&rotors=I+II+III&rings=AAA&start=AAA&plugs=none&groups=on&text=AAAAAA',
    async (page) => {
      assert.equal(await page.inputValue('#enigma-output'), 'BDZGO W');
      await follow(
        page,
        '#crack?machine=fisheries&word=one&lang=en%2Cde&method=auto&workers=1&full=on&text=IRXNNDCQAKWJKEDALJNYYOHODOXSCHZ',
      );
      await page.click('#crack-go');
      assert.equal(await text(page, '#crack-text'), 'THISISONEMESSAGEFORTHEFISHERIES');
      await follow(page, '#games?game=connect4&moves=4453&hints=on');
      assert.equal(await page.locator('.stone').count(), 4);
      await follow(
        page,
        '#games?game=nim&level=easy&first=computer&piles=3%2C4%2C5&take=any&last=wins&moves=1+2',
      );
      assert.equal(await text(page, '#game-last'), 'The computer takes 2 from pile 1.');
      await follow(page, '#calc?exact=on&digits=30&base=16&program=%2F+1+17');
      assert.equal(await text(page, '#calc-tape samp'), '1/11');
    },
  ));

test('links: Copy link copies what was just typed, refused or not', () =>
  visit('', async (page) => {
    const cases = [
      ['enigma', 'rings', 'BUL'],
      ['enigma', 'plugs', 'AV AB'],
      ['crack', 'rotors', 'II IV'],
      ['calc', 'base', '99'],
      ['calc', 'draft', '+ 1'],
    ] as const;
    for (const [room, name, typed] of cases) {
      await page.click(`#to-${room}`);
      await retype(page, name, typed);
      assert.equal(fieldOf(await copiedHash(page), name), typed);
    }
  }));

test('links: a refused setting stays refused through other changes', () =>
  visit(link('calc', { program: '+ 2 4' }), async (page) => {
    await retype(page, 'base', '99');
    await control(page, 'exact').click();
    await retype(page, 'draft', '+ 1 1\n');
    assert.match(await text(page, '#calc-problem'), /“99” is no whole number/);
    await retype(page, 'base', '2');
    await idle(page);
    assert.deepEqual(await page.locator('#calc-tape samp').allTextContents(), ['110', '10']);
  }));

test('links: work survives an example, and a reload in another room, as the theme does', () =>
  visit('#calc?program=', async (page) => {
    await page.click('#scheme');
    await retype(page, 'draft', '* 6 7\n');
    await loadExample(page, 'Recursion');
    await back(page);
    assert.equal(await text(page, '#calc-tape samp'), '42');
    await page.click('#to-enigma');
    await page.keyboard.type('s');
    await reload(page);
    assert.equal(await valueOf(page, 'text'), 'PONDERS');
    assert.equal(await page.getAttribute('html', 'data-scheme'), 'dark');
    await page.click('#to-calc');
    assert.equal(await text(page, '#calc-tape samp'), '42');
  }));
