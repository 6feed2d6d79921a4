/** The Crack room. Its state is the form: a ciphertext and what is known of it. */
import { Engine, Refusal, Stopped } from '../engine/engine';
import type { Fields } from '../engine/protocol';
import { KEY_FIELDS, type Model, modelOptions } from '../enigma/key';
import { KeyFields } from '../enigma/key-fields';
import { checkLength, choice, MAX_TEXT, type Room, type State, wholeNumber } from '../ui/address';
import { fill, find, onClick } from '../ui/dom';
import { offerExamples } from '../ui/examples';
import { blank, readForm, writeForm } from '../ui/form';
import { Problem } from '../ui/problem';
import { Queue } from '../ui/queue';
import { quoted } from '../ui/words';
import { Crib } from './crib';
import { EXAMPLES, WELCOME } from './examples';
import { Panel } from './panel';
import type { Plan, Replies } from './replies';
import { Search } from './search';

/** The cracker cannot attack the Uhr. */
const KNOWN = KEY_FIELDS.filter((name) => name !== 'uhr');
const FIELDS = [...KNOWN, 'word', 'at', 'lang', 'method', 'effort', 'workers', 'full', 'text'];

/** Each has a copy of the tables, so more would take too much memory. */
const MOST_WORKERS = 16;
const DEFAULT_WORKERS = Math.min(navigator.hardwareConcurrency || 1, 8);

/** Half-typed settings are not worth a complaint. */
const TYPING_PAUSE_MS = 400;

interface Job {
  request: Fields;
  plan: Plan;
  workers: number;
}

function requestOf(state: State) {
  checkLength('text', state.text ?? '');
  return {
    ...state,
    at: wholeNumber(state, 'at', 0, MAX_TEXT),
    effort: wholeNumber(state, 'effort', 1, 1000),
    workers: wholeNumber(state, 'workers', 1, MOST_WORKERS) ?? DEFAULT_WORKERS,
    method: choice(state, 'method', ['', 'auto', 'exhaustive', 'bombe', 'climb']),
    full: choice(state, 'full', ['', 'on']) === 'on',
  };
}

class CrackRoom implements Room {
  readonly fields = FIELDS;
  private readonly planner = new Engine<Replies>('crack');
  private readonly form = find('crack-form');
  private readonly queue = new Queue(find('crack-room'));
  private readonly problem = new Problem('crack-problem', this.form);
  private readonly keyFields = new KeyFields(find('crack-known'), 'crack', KNOWN, '?');
  private readonly panel = new Panel();
  private readonly crib = new Crib({
    menuAt: ({ ciphertext, word }, at) => this.planner.call('crack_menu', { ciphertext, word, at }),
    fix: (at) => this.edit({ at: String(at) }),
    fail: this.problem.show,
  });
  private models: Model[] = [];
  private job: Job | undefined;
  private search: Search | undefined;
  private starting = false;
  private timer: number | undefined;

  constructor(private readonly publish: (state: State) => void) {
    offerExamples('crack-examples', EXAMPLES, (state) => this.edit({ ...blank(FIELDS), ...state }));
    onClick('crack-go', () => this.toggle());
    this.form.addEventListener('input', ({ target }) => {
      const machine = find('crack-machine', HTMLSelectElement);
      clearTimeout(this.timer);
      if (target === machine) this.edit({ ...blank(KNOWN), machine: machine.value });
      else this.timer = window.setTimeout(() => this.edit({}), TYPING_PAUSE_MS);
    });
    this.form.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      find('crack-go').focus();
      this.toggle();
    });
  }

  open(given: State): Promise<void> {
    const state = { ...blank(FIELDS), ...(Object.keys(given).length > 0 ? given : WELCOME) };
    return this.load(state);
  }

  private edit(changes: State): void {
    this.load({ ...readForm(this.form), ...changes }).catch(this.problem.show);
  }

  /** Shows a state in the form, and plans its search. */
  private load(state: State): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.search?.stop();
    writeForm(this.form, state);
    return this.queue.add(async () => {
      this.job = undefined;
      try {
        await this.plan(state);
      } finally {
        this.showJob();
      }
      this.problem.clear();
      this.publish(state);
    });
  }

  private async plan(state: State): Promise<void> {
    if (this.models.length === 0) {
      this.models = (await this.planner.call('list_models')).models;
      fill(find('crack-machine'), ...modelOptions(this.models));
    }
    const request = requestOf(state);
    const named = this.showModel(state.machine || 'fisheries');
    if (state.text?.trim() === '') {
      if (named) return;
      throw new Refusal(`machine: there is no model ${quoted(state.machine ?? '')}`);
    }
    const plan = await this.planner.call('crack_plan', request);
    this.job = { request, plan, workers: request.workers };
    this.showModel(plan.key.machine);
  }

  private showModel(name: string): boolean {
    const model = this.models.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (!model) return false;
    find('crack-machine', HTMLSelectElement).value = model.name;
    this.keyFields.fit(model);
    return true;
  }

  private showJob(): void {
    const { plan, workers = 1, request } = this.job ?? {};
    const cores = Math.min(workers, navigator.hardwareConcurrency || 1);
    this.panel.showPlan(plan, (plan?.seconds ?? 0) / cores);
    this.crib.show(plan, request?.at as number | undefined);
  }

  private toggle(): void {
    if (this.search) {
      this.search.stop();
      return;
    }
    if (this.starting) return;
    this.starting = true;
    if (this.timer !== undefined) this.edit({});
    this.queue.add(() => this.crack()).catch(this.problem.show);
  }

  private async crack(): Promise<void> {
    this.starting = false;
    if (!this.job) return;
    const { request, plan, workers } = this.job;
    const search = new Search(request, plan.units, workers, (progress) =>
      this.panel.showProgress(plan, progress),
    );
    this.search = search;
    this.showJob();
    this.panel.showRunning(true);
    try {
      await search.run();
      this.panel.showEnd(plan, search.progress, false);
    } catch (error) {
      this.panel.showEnd(plan, search.progress, true);
      if (!(error instanceof Stopped)) throw error;
    } finally {
      this.search = undefined;
      this.panel.showRunning(false);
    }
  }
}

export const crackRoom = (publish: (state: State) => void): Room => new CrackRoom(publish);
