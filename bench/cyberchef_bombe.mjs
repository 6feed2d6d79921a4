// Runs CyberChef's Multiple Bombe on rotors I to V and reflector B, with its checking machine.
// Usage: node cyberchef_bombe.mjs CHECKOUT CIPHERTEXT CRIB OFFSET
// Prints the seconds that the operation alone took, and then the rotor order of each stop.
import { pathToFileURL } from "node:url";

const [checkout, ciphertext, crib, offset] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(`${checkout}/src/core/${path}`));
const { default: MultipleBombe } = await load("operations/MultipleBombe.mjs");
const { ROTORS, REFLECTORS } = await load("lib/Enigma.mjs");

const rotors = ROTORS.slice(0, 5);
const wirings = rotors.map((rotor) => rotor.value).join("\n");
const options = ["", wirings, "", REFLECTORS[0].value, crib, Number(offset), true];

const start = performance.now();
const { bombeRuns } = new MultipleBombe().run(ciphertext, options);
console.log((performance.now() - start) / 1000);

const name = (wiring) => rotors.find((rotor) => rotor.value.startsWith(wiring)).name;
for (const run of bombeRuns) console.log(run.rotors.map(name).reverse().join(" "));
