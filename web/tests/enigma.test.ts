import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import messages from '../src/enigma/messages.json';
import { BOTH_SITES, follow, idle, link, loadExample, ponder, text, visit } from './harness';
import { BARBAROSSA } from './messages';

const PANGRAM = 'Zwölf Boxkämpfer jagen Viktor quer über den großen Sylter Deich';

async function value(page: Page, name: string): Promise<string> {
  await idle(page);
  return page.inputValue(`#enigma-${name}`);
}

async function windows(page: Page): Promise<string> {
  await idle(page);
  const faces = await page.getByRole('spinbutton').all();
  return (await Promise.all(faces.map((face) => face.getAttribute('aria-valuetext')))).join('');
}

for (const site of BOTH_SITES) {
  test(`enigma: deciphers a real message, from ${site}`, () =>
    visit(
      '',
      async (page) => {
        await loadExample(page, BARBAROSSA.title);
        assert.equal(await value(page, 'output'), BARBAROSSA.plaintext);
        assert.match(await text(page, '#enigma-notices'), /WXC,KCH gives the message key BLA/);
        assert.match(await text(page, '#enigma-story'), /Sullivan/);
      },
      { site },
    ));
}

test('enigma: every message on offer reads as it does in the command', () =>
  visit('', async (page) => {
    for (const { title, opening, state } of messages) {
      const { text: pasted, ...key } = state;
      await loadExample(page, title);
      const output = await value(page, 'output');
      assert.ok(output.startsWith(opening), title);
      assert.equal(output, ponder(['enigma'], key as Record<string, string>, pasted));
    }
  }));

test('enigma: every model enciphers as the command does, at a random key', () =>
  visit(link('enigma', { text: PANGRAM }), async (page) => {
    const count = await page.locator('#enigma-machine option').count();
    assert.equal(count, 14);
    for (let index = 0; index < count; index++) {
      await page.selectOption('#enigma-machine', { index });
      await page.click('#enigma-random');
      const key: Record<string, string> = {};
      for (const part of ['machine', 'reflector', 'rotors', 'rings', 'start', 'plugs']) {
        const setting = await value(page, part);
        if (setting !== '') key[part] = setting;
      }
      assert.equal(await value(page, 'output'), ponder(['enigma'], key, PANGRAM), key.machine);
    }
  }));

test('enigma: keys light lamps, turn the windows and draw the path', () =>
  visit(link('enigma', { machine: 'I', start: 'AAA' }), async (page) => {
    await page.keyboard.type('aaaab');
    await page.keyboard.press('Backspace');
    await page.locator('#keys').getByText('A').click();
    assert.equal(await value(page, 'output'), 'BDZGO');
    assert.equal(await text(page, '.lamp.lit'), 'O');
    assert.equal(await windows(page), 'AAF');
    await page.fill('#enigma-letter', '1');
    assert.equal(await windows(page), 'AAB');
    const path = (await page.getAttribute('#diagram svg', 'aria-label')) ?? '';
    assert.equal(path.match(/(?<=gives )[A-Z]/g)?.join(''), 'ACDFSSEBB');
    await page.click('#enigma-swap');
    assert.equal(await value(page, 'output'), 'AAAAA');
  }));

test('enigma: plugs and rotors are set by mouse and by keyboard', () =>
  visit(link('enigma', { machine: 'I', text: PANGRAM }), async (page) => {
    const socket = (letter: string) => page.getByRole('button', { name: `Socket ${letter}` });
    for (const letter of 'AVBSV') await socket(letter).click();
    assert.equal(await value(page, 'plugs'), 'BS');
    await socket('Q').focus();
    for (const key of ['Enter', 'ArrowRight', 'Space', 'x', 'Escape', 'k', 'm']) {
      await page.keyboard.press(key);
    }
    await page.getByRole('spinbutton').first().press('ArrowDown');
    await page.getByRole('spinbutton').last().press('q');
    await page.getByLabel('Left rotor', { exact: true }).selectOption('III');
    const key = { machine: 'I', rotors: 'III II I', start: '', plugs: 'BS KM QW' };
    assert.equal(await value(page, 'plugs'), key.plugs);
    key.start = await value(page, 'start');
    assert.match(key.start, /^ZA[^A]$/);
    assert.equal(await value(page, 'output'), ponder(['enigma'], key, PANGRAM));
  }));

test('enigma: a bad key is explained, and can be mended with nothing lost', () =>
  visit(link('enigma', { machine: 'I', text: 'AAAAA' }), async (page) => {
    const enter = async (plugs: string) => {
      await page.fill('#enigma-plugs', plugs);
      await page.press('#enigma-plugs', 'Enter');
    };
    await enter('AV AB');
    assert.match(await text(page, '#enigma-problem'), /A is plugged twice/);
    assert.equal(await page.getAttribute('#enigma-plugs', 'aria-invalid'), 'true');
    assert.equal(await value(page, 'output'), '');
    await enter('none');
    assert.equal(await value(page, 'output'), 'BDZGO');
    assert.equal(await text(page, '#enigma-problem'), '');
  }));

test('enigma: a pasted key sheet sets the machine', () =>
  visit('', async (page) => {
    await follow(page, link('enigma', { text: BARBAROSSA.pasted, machine: 'I' }));
    await page.getByText('Paste a key sheet').click();
    await page.fill(
      '[name=sheet]',
      '\ufeffWalzenlage: II IV V\r\n\r\nRingstellung: 02 21 12\r\n' +
        'Steckerverbindungen: av bs cg dl fu hz in km ow rx\r\n',
    );
    await page.click('#enigma-read-sheet');
    assert.equal(await value(page, 'output'), BARBAROSSA.plaintext);
  }));
