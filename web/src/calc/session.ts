/**
 * Runs statements. A calculation is stopped by ending its worker, so what the calculator knows is
 * saved after every statement, and a new worker starts from there.
 */
import { Engine, Stopped } from '../engine/engine';
import { messageOf } from '../ui/problem';
import type { Fault, Kind, Options, Replies } from './replies';

export interface Statement {
  source: string;
  kind: Kind;
  /** What the calculator knew before it. */
  saved: string;
}

/** A fault, with its statement cut in three around it. */
export interface Marked extends Pick<Fault, 'message' | 'hint'> {
  parts: [string, string, string];
}

export type Outcome = { result: string } | { fault: Marked } | { stopped: string };

/** Hears of a statement as it starts, and returns what is to hear how it ended. */
export type Listener = (statement: Statement) => (outcome: Outcome) => void;

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** Takes the blanks and the separator off a statement, but not out of the marked part. */
function mark({ offset, length, message, hint }: Fault, bytes: Uint8Array, start: number): Marked {
  const from = Math.max(0, offset - start);
  const [before, at, after] = [[0, from], [from, from + length], [from + length]].map((span) =>
    decoder.decode(bytes.subarray(...(span as [number, number?]))),
  ) as Marked['parts'];
  return { message, hint, parts: [before.trimStart(), at, after.replace(/;$/, '').trimEnd()] };
}

export class Session {
  /** The user's definitions, oldest first. */
  names: string[] = [];
  private readonly engine = new Engine<Replies>('calc');
  private saved = '';

  constructor(readonly options: Options) {}

  stop(): void {
    this.engine.stop();
  }

  async builtins(): Promise<string[]> {
    await this.revive();
    return (await this.engine.call('calc_builtins')).lines;
  }

  /**
   * Runs a text, and returns what is left of it: the statements after one that was stopped or,
   * with `more`, one that is still open.
   */
  async run(text: string, more: boolean, listener: Listener): Promise<string> {
    const whole = `${text.normalize().replaceAll('\0', '\ufffd')}\n`;
    const bytes = new TextEncoder().encode(whole);
    let start = 0;
    try {
      await this.revive();
      await this.engine.call('calc_load', { text: whole, compact: this.options.compact, more });
      while (start < bytes.length && this.engine.alive) {
        const read = await this.engine.call('calc_read');
        if (read.kind === 'unfinished') break;
        await this.finish(read, bytes.subarray(start, read.end), start, listener);
        start = read.end;
      }
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
    return decoder.decode(bytes.subarray(start)).trimStart();
  }

  private async revive(): Promise<void> {
    if (this.engine.alive) return;
    await this.engine.call('calc_open', { ...this.options, saved: this.saved });
  }

  private async finish(
    { kind, fault }: Replies['calc_read'],
    bytes: Uint8Array,
    start: number,
    listener: Listener,
  ): Promise<void> {
    const source = decoder.decode(bytes).replace(/;$/, '').trim();
    if (source === '' && !fault) return;
    const report = listener({ source, kind, saved: this.saved });
    try {
      const ran = fault ? { fault } : await this.engine.call('calc_run');
      if ('saved' in ran) ({ saved: this.saved, names: this.names } = ran);
      report('fault' in ran ? { fault: mark(ran.fault, bytes, start) } : { result: ran.result });
    } catch (error) {
      report({ stopped: error instanceof Stopped ? 'stopped' : messageOf(error) });
    }
  }
}
