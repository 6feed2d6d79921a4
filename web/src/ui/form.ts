/** A form's named controls as a state, and back. A ticked box is "on". */
import type { State } from './address';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function controls(scope: Element): Control[] {
  return [...scope.querySelectorAll<Control>('[name]')];
}

function isTicked(control: Control): control is HTMLInputElement {
  return control.type === 'checkbox' || control.type === 'radio';
}

export function readForm(scope: Element): State {
  const state: Record<string, string> = {};
  for (const control of controls(scope)) {
    state[control.name] ??= '';
    if (!isTicked(control) || control.checked) state[control.name] = control.value;
  }
  return state;
}

/** Leaves alone the controls that `state` does not name. */
export function writeForm(scope: Element, state: State): void {
  for (const control of controls(scope)) {
    const value = state[control.name];
    if (value === undefined) continue;
    if (isTicked(control)) control.checked = control.value === value;
    else if (control.value !== value) control.value = value;
  }
}

/** The state in which each of these fields is empty. */
export function blank<Name extends string>(fields: readonly Name[]): Record<Name, string> {
  return Object.fromEntries(fields.map((name) => [name, ''])) as Record<Name, string>;
}
