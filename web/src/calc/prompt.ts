/** The line to type on. Enter runs it, and the arrow keys bring back earlier ones. */
import { find } from '../ui/dom';

const MOST_ROWS = 8;

export class Prompt {
  private readonly input = find('calc-input', HTMLTextAreaElement);
  private history: string[] = [];
  /** Which line of the history is shown; past its end, the `draft` is. */
  private place = 0;
  private draft = '';

  constructor(private readonly submit: (text: string) => void) {
    this.input.addEventListener('keydown', (event) => this.handle(event));
    this.input.addEventListener('input', () => this.fit());
    find('calc-prompt').addEventListener('submit', (event) => {
      event.preventDefault();
      this.enter();
    });
  }

  /** Puts text back, ahead of whatever has been typed since. */
  giveBack(text: string): void {
    if (text !== '') this.set(text + this.input.value);
  }

  remember(line: string): void {
    if (line !== this.history.at(-1)) this.history.push(line);
    this.place = this.history.length;
  }

  private set(text: string): void {
    this.input.value = text;
    this.fit();
  }

  private fit(): void {
    this.input.rows = Math.min(this.input.value.split('\n').length, MOST_ROWS);
  }

  private enter(): void {
    const text = this.input.value;
    this.set('');
    this.submit(text);
  }

  private handle(event: KeyboardEvent): void {
    if (event.shiftKey || event.isComposing) return;
    const { value, selectionStart } = this.input;
    if (event.key === 'Enter') this.enter();
    else if (event.key === 'ArrowUp' && !value.slice(0, selectionStart).includes('\n')) this.go(-1);
    else if (event.key === 'ArrowDown' && !value.includes('\n', selectionStart)) this.go(1);
    else return;
    event.preventDefault();
  }

  private go(by: number): void {
    const place = this.place + by;
    if (place < 0 || place > this.history.length) return;
    if (this.place === this.history.length) this.draft = this.input.value;
    this.place = place;
    this.set(this.history[place] ?? this.draft);
  }
}
