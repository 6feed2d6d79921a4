/** The Enigma room. Its state is a key and a text; the machine shows where that text leaves it. */
import { Engine } from '../engine/engine';
import { checkLength, choice, type Room, type State, wholeNumber } from '../ui/address';
import { find, onClick } from '../ui/dom';
import { blank, readForm } from '../ui/form';
import { copy } from '../ui/masthead';
import { Problem } from '../ui/problem';
import { Queue } from '../ui/queue';
import { KEY_FIELDS, type Model, modelNamed, NO_KEY } from './key';
import { letterOf } from './keyboard';
import { offerMessages, showStory } from './messages';
import type { Replies, Typed } from './replies';
import { type Actions, View } from './view';
import { shifted } from './windows';

const SETTINGS = [...KEY_FIELDS, 'indicator', 'lost'] as const;
const FIELDS = [...SETTINGS, 'text', 'groups'] as const;

/** What a visitor finds who comes with no key: a machine with something to look at. */
const WELCOME: State = { machine: 'I', plugs: 'AV BS DL HZ KM OW RX', text: 'PONDER' };

class EnigmaRoom implements Room, Actions {
  readonly fields = FIELDS;
  private readonly engine = new Engine<Replies>('enigma');
  private readonly element = find('enigma-room');
  private readonly queue = new Queue(this.element);
  private readonly problem = new Problem('enigma-problem', this.element);
  private readonly view = new View(this);
  private readonly text = find('enigma-text', HTMLTextAreaElement);
  private readonly groups = find('enigma-groups', HTMLInputElement);
  private models: Model[] = [];
  private settings: State = blank(SETTINGS);
  private typed: Typed | undefined;

  constructor(private readonly publish: (state: State) => void) {
    this.listenToText();
    this.listenToKey();
    offerMessages((state) => void this.open(state).catch(this.problem.show));
    document.addEventListener('keydown', (event) => this.typeOnMachine(event));
  }

  open(given: State): Promise<void> {
    const { text = '', ...settings } = Object.keys(given).length > 0 ? given : WELCOME;
    return this.queue.add(async () => {
      if (this.models.length === 0) {
        this.models = (await this.engine.call('list_models')).models;
        this.view.offer(this.models);
      }
      this.groups.checked = choice(given, 'groups', ['', 'on']) === 'on';
      this.text.value = text;
      await this.run({ ...blank(SETTINGS), ...settings });
    });
  }

  press(letter: string): void {
    this.text.value += letter;
    this.text.scrollTop = this.text.scrollHeight;
    this.change(() => ({}));
  }

  rewire(plugs: string): void {
    this.change(() => ({ plugs }));
  }

  setRotors(rotors: string): void {
    this.change(() => ({ rotors }));
  }

  /** Turns the rotor as it stood before the first letter, which overrides an indicator. */
  turn(slot: number, by: number): void {
    this.change(() => {
      const turned = (letter: string, i: number) => (i === slot ? shifted(letter, by) : letter);
      return { start: Array.from(this.typed?.start ?? '', turned).join(''), indicator: '' };
    });
  }

  private change(changes: () => State | Promise<State>, upto?: number): void {
    const task = async () => this.run({ ...this.settings, ...(await changes()) }, upto);
    this.queue.add(task).catch((error: unknown) => {
      this.view.switchOff();
      this.problem.show(error);
    });
  }

  /** Types the text, and traces letter number `upto`: by default the last. */
  private async run(settings: State, upto?: number): Promise<void> {
    const text = this.text.value;
    this.remember(settings);
    checkLength('text', text);
    this.typed = await this.engine.call('enigma_type', { ...settings, text, upto });
    this.remember({ ...settings, ...this.typed.key });
    const state = { ...this.settings, groups: this.groups.checked ? 'on' : '', text };
    this.problem.clear();
    this.view.show(this.typed, modelNamed(this.models, this.typed.key.machine), state);
    showStory(this.typed.output);
    this.publish(state);
  }

  /** Writes only what has changed, so as not to disturb a field that is being typed in. */
  private remember(settings: State): void {
    const changed = Object.entries(settings).filter(([name, to]) => this.settings[name] !== to);
    this.settings = settings;
    this.view.showSettings(Object.fromEntries(changed), settings.plugs ?? '');
  }

  private listenToText(): void {
    const slider = find('enigma-letter', HTMLInputElement);
    const replaceText = (text: string) => {
      this.text.value = text;
      this.change(() => ({}));
    };
    const output = () => find('enigma-output', HTMLTextAreaElement).value;
    this.text.addEventListener('input', () => this.change(() => ({})));
    this.groups.addEventListener('change', () => this.change(() => ({})));
    slider.addEventListener('input', () => this.change(() => ({}), slider.valueAsNumber));
    onClick('enigma-clear', () => replaceText(''));
    onClick('enigma-copy', () => void copy(output(), find('enigma-copy')));
    onClick('enigma-swap', () => {
      const start = this.typed?.start ?? '';
      this.text.value = output() || this.text.value;
      this.change(() => ({ start, indicator: '', lost: output().includes('?') ? '?' : '' }));
    });
  }

  private listenToKey(): void {
    const machine = find('enigma-machine', HTMLSelectElement);
    const form = find('enigma-key');
    machine.addEventListener('change', () => {
      const fresh = { ...NO_KEY, machine: machine.value, indicator: '' };
      this.change(() => fresh);
    });
    form.addEventListener('change', () => {
      const typedIn = readForm(form);
      this.change(() => typedIn);
    });
    onClick('enigma-random', () => this.change(() => this.randomKey()));
    onClick('enigma-read-sheet', () => this.change(() => this.readSheet()));
  }

  private async randomKey(): Promise<State> {
    const { key } = await this.engine.call('enigma_random_key', { machine: this.settings.machine });
    return { ...key, indicator: '' };
  }

  private async readSheet(): Promise<State> {
    const form = readForm(find('enigma-sheet'));
    const request = { text: form.sheet, day: wholeNumber(form, 'day', 1, 31) };
    const { key, skippedLine } = await this.engine.call('enigma_read_sheet', request);
    find('enigma-sheet-notice').textContent =
      skippedLine > 0 ? `Line ${skippedLine} was not understood.` : '';
    return { ...key, indicator: '' };
  }

  /** The real keyboard works the machine, unless some other control has a use for the key. */
  private typeOnMachine(event: KeyboardEvent): void {
    const inField =
      event.target instanceof Element && event.target.matches('input,select,textarea');
    if (this.element.hidden || inField || event.defaultPrevented) return;
    const letter = letterOf(event);
    if (!letter && event.key !== 'Backspace') return;
    event.preventDefault();
    if (!letter) this.text.value = this.text.value.slice(0, -1);
    this.press(letter ?? '');
  }
}

export const enigmaRoom = (publish: (state: State) => void): Room => new EnigmaRoom(publish);
