/** Runs whole searches on one thread, in the command and on the page, and prints both times. */
import assert from 'node:assert/strict';
import { crackOnPage, crackWithCommand } from './crack';
import { close, link, ponder, text, visit } from './harness';
import { BARBAROSSA } from './messages';

const ARMY = { machine: 'I', reflector: 'B' };
const UNPLUGGED = { ...ARMY, rotors: 'IV I V', rings: 'FKR', start: 'QDM' };

const SEARCHES = [
  {
    name: 'Exhaustive: no plugs, 60 orders, 100 letters',
    known: { ...ARMY, plugs: 'none' },
    ciphertext: ponder(['enigma'], UNPLUGGED, BARBAROSSA.plaintext.slice(0, 100)),
  },
  {
    name: 'Bombe: a crib of 24 letters, 60 orders',
    known: { ...ARMY, word: BARBAROSSA.crib.slice(0, 24), at: '0' },
    ciphertext: BARBAROSSA.pasted,
  },
  {
    name: 'Climb: 174 letters, one order',
    known: { ...ARMY, rotors: 'II IV V' },
    ciphertext: BARBAROSSA.pasted,
  },
];

console.log('| Search | Command | Page | Share of its speed |\n|---|---|---|---|');
try {
  for (const { name, known, ciphertext } of SEARCHES) {
    const began = performance.now();
    const { results } = crackWithCommand(ciphertext, known, '--full', '--threads=1', '--top=5');
    const native = (performance.now() - began) / 1000;
    await visit(
      link('crack', { ...known, text: ciphertext, workers: '1', full: 'on' }),
      async (page) => {
        assert.equal(await crackOnPage(page), results[0]?.plaintext);
        const seconds = Number(/in ([\d.]+) s/.exec(await text(page, '#crack-share'))?.[1]);
        const share = (native / seconds).toFixed(2);
        console.log(`| ${name} | ${native.toFixed(2)} s | ${seconds.toFixed(2)} s | ${share} |`);
      },
    );
  }
} finally {
  await close();
}
