/**
 * One search, spread over workers that share no memory. Each takes the next batch of units when it
 * is free. The batches' findings go to one collector in the order of their units, and the search
 * ends at the same unit as the command's would, so the results do not depend on the workers.
 */
import { Engine } from '../engine/engine';
import type { Fields } from '../engine/protocol';
import type { Findings, Replies } from './replies';

/** Short enough for a lively progress bar, and long enough to hide the cost of a message. */
const BATCH_MS = 150;
const MOST_GROWTH = 4;

type Part = Replies['crack_run'];

export interface Progress extends Findings {
  /** The share of the units that are done, from 0 to 1. */
  share: number;
  seconds: number;
}

export class Search {
  progress: Progress = { share: 0, seconds: 0, matches: 0, results: [] };
  private readonly collector = new Engine<Replies>('crack');
  private readonly workers: Engine<Replies>[];
  private began = 0;
  private dealt = 0;
  private done = 0;
  /** Settles when all the batches dealt so far have been collected. */
  private collected = Promise.resolve();

  constructor(
    private readonly request: Fields,
    private readonly units: number,
    workers: number,
    private readonly report: (progress: Progress) => void,
  ) {
    this.workers = Array.from({ length: Math.min(workers, units) }, () => new Engine('crack'));
  }

  /** Ends when the search does, and fails with Stopped if it is cancelled. */
  async run(): Promise<void> {
    try {
      const engines = [this.collector, ...this.workers];
      await Promise.all(engines.map((engine) => engine.call('crack_plan', this.request)));
      this.began = performance.now();
      await Promise.all(this.workers.map((worker) => this.keepBusy(worker)));
      await this.collected;
    } catch (error) {
      if (!this.convinced) throw error;
    } finally {
      this.stop();
    }
  }

  stop(reason?: unknown): void {
    for (const engine of [this.collector, ...this.workers]) engine.stop(reason);
  }

  private get convinced(): boolean {
    return !this.request.full && this.progress.results[0]?.convincing === true;
  }

  private async keepBusy(worker: Engine<Replies>): Promise<void> {
    let size = 1;
    while (this.dealt < this.units && worker.alive) {
      const count = Math.min(size, this.units - this.dealt);
      const began = performance.now();
      const batch = runBatch(worker, this.dealt, count);
      this.dealt += count;
      this.collected = this.collected.then(async () => this.collect(await batch));
      this.collected.catch((error: unknown) => this.stop(error));
      await batch;
      const growth = Math.min(MOST_GROWTH, BATCH_MS / (performance.now() - began));
      size = Math.max(1, Math.round(count * growth));
    }
  }

  private async collect(parts: Part[]): Promise<void> {
    for (const { results, matches, done } of parts) {
      if (!this.collector.alive) return;
      const offers = results.map(({ key }) => this.collector.call('crack_offer', key));
      const [findings] = await Promise.all([
        this.collector.call('crack_collect', { matches }),
        ...offers,
      ]);
      this.done += done;
      const seconds = (performance.now() - this.began) / 1000;
      this.progress = { ...findings, share: this.done / this.units, seconds };
      this.report(this.progress);
      if (this.convinced) this.stop();
    }
  }
}

/** A run ends early at a result that convinces it. The collector may judge otherwise, so go on. */
async function runBatch(worker: Engine<Replies>, first: number, count: number): Promise<Part[]> {
  const parts: Part[] = [];
  for (let done = 0; done < count;) {
    const part = await worker.call('crack_run', { first: first + done, count: count - done });
    parts.push(part);
    done += part.done;
  }
  return parts;
}
