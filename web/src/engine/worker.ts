/** A worker: one instance of one module, answering calls in the order that they come. */
import { type Exports, Host } from './imports';
import type { Fields, Request, Answer } from './protocol';

const host = new Host();
let started: Promise<WebAssembly.Exports>;

async function start(packed: string): Promise<WebAssembly.Exports> {
  const text = atob(packed);
  const gzipped = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  const { exports } = await WebAssembly.instantiate(module, host.imports(module));
  host.exports = exports as unknown as Exports;
  host.exports._initialize();
  return exports;
}

async function answer(name: string, fields: Fields): Promise<Answer> {
  try {
    return { reply: host.call((await started)[name] as () => void, fields) };
  } catch (error) {
    return { crash: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if ('module' in data) started = start(data.module);
  else void answer(data.name, data.fields).then((response) => postMessage(response));
});
