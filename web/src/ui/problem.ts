/** The place in a room where it says what went wrong. */
import { Stopped } from '../engine/engine';
import { find } from './dom';
import { sentence } from './words';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export class Problem {
  private readonly line: HTMLElement;
  private readonly home = document.createComment('');

  /** A message that starts with "plugs:" marks the control of that name inside `scope`. */
  constructor(
    id: string,
    private readonly scope: HTMLElement,
  ) {
    this.line = find(id);
    this.line.before(this.home);
  }

  clear(): void {
    this.line.textContent = '';
    this.scope.querySelector('[aria-invalid]')?.removeAttribute('aria-invalid');
  }

  /** Work that was stopped on purpose is no problem. */
  readonly show = (error: unknown): void => {
    if (error instanceof Stopped) return;
    const message = messageOf(error);
    const name = /^([a-z]+):/.exec(message)?.[1];
    const control = name ? this.scope.querySelector(`.fields [name=${name}]`) : null;
    this.clear();
    control?.setAttribute('aria-invalid', 'true');
    this.moveTo(control?.checkVisibility() ? control.closest('.fields') : null);
    this.line.textContent = sentence(message);
  };

  /** Under the fields at fault it is in sight, even on a phone. */
  private moveTo(fields: Element | null): void {
    const place = fields ?? this.home;
    if (place.nextSibling !== this.line) place.after(this.line);
  }
}
