/** Runs tasks one after another, so that each sees the state that the one before it left. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  /** `region` is marked as busy while any task is left. */
  constructor(private readonly region: HTMLElement) {}

  add(task: () => Promise<void>): Promise<void> {
    this.count(1);
    const done = this.last.then(task).finally(() => this.count(-1));
    this.last = done.catch(() => undefined);
    return done;
  }

  private count(change: number): void {
    this.waiting += change;
    this.region.setAttribute('aria-busy', String(this.waiting > 0));
  }
}
