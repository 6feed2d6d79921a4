/**
 * The browser's history. Browsers refuse to have the address rewritten at every key press, so it
 * lags a little. Until it catches up, each entry's true address is stored under the entry's id,
 * where Back, Forward and a reload all find it.
 */
import { Memory } from './memory';

/** Safari allows 100 changes in 30 seconds. */
const LAG_MS = 400;

const currentId = () => (history.state as { id?: string } | null)?.id;
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('.');

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'reload';
}

/** The latest change to the address of the entry that is open. */
interface Rewrite {
  id: string;
  from: string;
  to: string;
}

export class Trail {
  private readonly memory = new Memory<[string, string][]>('unwritten');
  private readonly unwritten = new Map(this.memory.read());
  private readonly rewrite = new Memory<Rewrite | null>('rewrite');
  private id = '';
  private timer: number | undefined;

  /** A reload that was under way as the address changed arrives at the old one. */
  constructor() {
    const last = this.rewrite.read();
    if (!wasReloaded() || last?.from !== location.hash) return;
    this.id = last.id;
    this.write('replaceState', last.to);
  }

  /** Reads the entry that the browser has gone to. It is `fresh` unless it was visited before. */
  arrive(): { address: string; fresh: boolean } {
    const known = currentId();
    this.id = known ?? newId();
    this.rewrite.write(null);
    if (!known) this.write('replaceState', location.href);
    return { address: this.unwritten.get(this.id) ?? location.hash, fresh: !known };
  }

  amend(address: string): void {
    this.unwritten.set(this.id, address);
    this.memory.write([...this.unwritten]);
    this.timer ??= window.setTimeout(() => this.flush(), LAG_MS);
  }

  /** Starts a new entry, so that Back leads to the present one. */
  push(address: string): void {
    const previous = this.id;
    this.id = newId();
    this.rewrite.write(null);
    if (this.write('pushState', address)) return;
    this.id = previous;
    this.amend(address);
  }

  flush(): void {
    const address = this.unwritten.get(this.id);
    clearTimeout(this.timer);
    this.timer = undefined;
    if (address === undefined || currentId() !== this.id) return;
    this.rewrite.write({ id: this.id, from: location.hash, to: address });
    if (!this.write('replaceState', address) || location.hash !== address) return;
    this.unwritten.delete(this.id);
    this.memory.write([...this.unwritten]);
  }

  /** Past its limit, one browser throws and another does nothing. */
  private write(how: 'pushState' | 'replaceState', address: string): boolean {
    try {
      history[how]({ id: this.id }, '', address);
    } catch {
      return false;
    }
    return currentId() === this.id;
  }
}
