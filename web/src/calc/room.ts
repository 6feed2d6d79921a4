/** The Calculator room. Its state is the options and the program typed so far. */
import { checkLength, choice, type Room, type State, wholeNumber } from '../ui/address';
import { fill, find, html, onClick } from '../ui/dom';
import { offerExamples } from '../ui/examples';
import { blank, readForm, writeForm } from '../ui/form';
import { Problem } from '../ui/problem';
import { Queue } from '../ui/queue';
import { EXAMPLES, WELCOME } from './examples';
import { Prompt } from './prompt';
import { Reduction } from './reduction';
import type { Options } from './replies';
import { type Outcome, Session, type Statement } from './session';
import { Tape } from './tape';

const OPTIONS = ['exact', 'compact', 'digits', 'base'] as const;

function readOptions(state: State): Options {
  return {
    exact: choice(state, 'exact', ['', 'on']) === 'on',
    compact: choice(state, 'compact', ['', 'on']) === 'on',
    digits: wholeNumber(state, 'digits', 1, 100_000),
    base: wholeNumber(state, 'base', 2, 36),
  };
}

class CalcRoom implements Room {
  readonly fields = [...OPTIONS, 'program'];
  private readonly element = find('calc-room');
  private readonly form = find('calc-options');
  private readonly queue = new Queue(this.element);
  private readonly problem = new Problem('calc-problem', this.element);
  private readonly reduction = new Reduction();
  private readonly tape = new Tape((chosen) => this.reduction.open(this.session.options, chosen));
  private readonly prompt = new Prompt((text) => this.enter(text));
  private session = new Session(readOptions({}));
  private settings: State = {};
  private program: string[] = [];
  private latest: Statement | undefined;

  constructor(private readonly publish: (state: State) => void) {
    const restart = (state: State) => void this.restart(state).catch(this.problem.show);
    offerExamples('calc-examples', EXAMPLES, restart);
    onClick('calc-clear', () => restart(this.settings));
    onClick('calc-stop', () => this.stop());
    this.form.addEventListener('change', () => {
      restart({ ...readForm(this.form), program: this.program.join('\n') });
    });
    find('calc-prompt').addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') this.stop();
    });
    find('calc-reference').addEventListener('toggle', () => void this.listBuiltins(), {
      once: true,
    });
  }

  open(state: State): Promise<void> {
    return this.restart(Object.keys(state).length > 0 ? state : WELCOME);
  }

  private async restart({ program = '', ...settings }: State): Promise<void> {
    const session = new Session(readOptions(settings));
    this.session.stop();
    await this.queue.add(async () => {
      this.session.stop();
      this.session = session;
      this.settings = settings;
      this.program = [];
      this.latest = undefined;
      this.tape.clear();
      writeForm(this.form, { ...blank(OPTIONS), ...settings });
      await this.run(program, false);
    });
  }

  private enter(text: string): void {
    if (text.trim() === 'help' && !this.session.names.includes('help')) {
      find('calc-reference', HTMLDetailsElement).open = true;
      find('calc-reference').querySelector('summary')?.focus();
      return;
    }
    this.queue
      .add(() => this.run(text, true))
      .catch((error: unknown) => {
        this.prompt.giveBack(text);
        this.problem.show(error);
      });
  }

  private stop(): void {
    if (!this.element.classList.contains('running')) return;
    this.session.stop();
    find('calc-input').focus();
  }

  private async run(text: string, typed: boolean): Promise<void> {
    checkLength('program', text);
    this.problem.clear();
    this.element.classList.add('running');
    try {
      this.prompt.giveBack(await this.session.run(text, typed, (each) => this.begin(each)));
    } finally {
      this.element.classList.remove('running');
    }
    this.tape.scrollToEnd();
    this.reduction.open(this.session.options, this.latest);
    find('calc-names').textContent = this.session.names.join(' ') || 'nothing yet';
    this.publish({ ...this.settings, program: this.program.join('\n') });
  }

  /** A statement that was stopped stays out of the address, or the link would run away too. */
  private begin(statement: Statement): (outcome: Outcome) => void {
    const complete = this.tape.add(statement);
    this.prompt.remember(statement.source);
    this.tape.scrollToEnd();
    if (statement.kind !== 'empty') this.latest = statement;
    return (outcome) => {
      if (!('stopped' in outcome)) this.program.push(statement.source);
      complete(outcome);
    };
  }

  private async listBuiltins(): Promise<void> {
    const session = new Session(readOptions({}));
    try {
      const lines = await session.builtins();
      fill(find('calc-builtins'), ...lines.map((line) => html('li', {}, line)));
    } catch (error) {
      this.problem.show(error);
    }
    session.stop();
  }
}

export const calcRoom = (publish: (state: State) => void): Room => new CalcRoom(publish);
