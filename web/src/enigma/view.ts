/** Draws the whole room from one answer of the library. */
import type { State } from '../ui/address';
import { fill, find } from '../ui/dom';
import { writeForm } from '../ui/form';
import { inGroups } from '../ui/words';
import { Diagram } from './diagram';
import { KEY_FIELDS, type Model, modelOptions } from './key';
import { KeyFields } from './key-fields';
import { Keyboard } from './keyboard';
import { noticesOf } from './notices';
import { Plugboard } from './plugboard';
import type { Typed } from './replies';
import { type WindowActions, Windows } from './windows';

export interface Actions extends WindowActions {
  press(letter: string): void;
  rewire(plugs: string): void;
}

export class View {
  private readonly keyboard;
  private readonly plugboard;
  private readonly windows;
  private readonly diagram = new Diagram();
  private readonly fields = new KeyFields(find('enigma-key'), 'enigma', KEY_FIELDS);
  private readonly output = find('enigma-output', HTMLTextAreaElement);

  constructor(actions: Actions) {
    this.keyboard = new Keyboard((letter) => actions.press(letter));
    this.plugboard = new Plugboard((plugs) => actions.rewire(plugs));
    this.windows = new Windows(actions);
  }

  offer(models: Model[]): void {
    fill(find('enigma-machine'), ...modelOptions(models));
  }

  show(typed: Typed, model: Model, state: State): void {
    const { key, path } = typed;
    find('enigma-machine', HTMLSelectElement).value = model.name;
    find('enigma-model').textContent = model.description;
    find('plugboard').hidden = !model.plugboard;
    this.fields.fit(model);
    this.windows.show(model, key, typed.windows);
    this.keyboard.show(path);
    this.plugboard.show(key.plugs, path);
    this.diagram.show(path, !model.historical);
    this.output.value = state.groups ? inGroups(typed.output, model.group) : typed.output;
    find('enigma-notices').textContent = noticesOf(typed, state.indicator ?? '').join(' ');
    this.showLetter(typed);
  }

  /** Shows the settings, whether or not the library accepts them. */
  showSettings(changed: State, plugs: string): void {
    writeForm(find('enigma-key'), changed);
    this.plugboard.show(plugs);
  }

  /** A key that was refused lights nothing. */
  switchOff(): void {
    this.output.value = '';
    find('enigma-notices').textContent = '';
    this.keyboard.show({ key: '', lamp: '' });
  }

  private showLetter({ path, upto, output }: Typed): void {
    const slider = find('enigma-letter', HTMLInputElement);
    slider.max = String(output.length);
    slider.value = String(upto);
    slider.disabled = output.length === 0;
    const result = path.key ? `${path.key} becomes ${path.lamp}` : 'lost';
    const idle =
      output.length === 0 ? 'Press a key to close the circuit' : 'Before the first letter';
    find('enigma-caption').textContent = upto === 0 ? idle : `Letter ${upto}: ${result}`;
  }
}
