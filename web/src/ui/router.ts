/** Keeps the address and the rooms in step. A room is built when it is first entered. */
import { Refusal, Stopped } from '../engine/engine';
import { addressOf, readState, type Room, splitAddress, type State } from './address';
import { find, setAttributes } from './dom';
import { messageOf } from './problem';
import { quoted, sentence } from './words';

/** Builds a room, which calls `publish` with each new state. */
export type Builder = (publish: (state: State) => void) => Room;

/** Browsers refuse to have the address rewritten at every key press. */
const PUBLISH_DELAY_MS = 300;

export class Router {
  private readonly rooms = new Map<string, Room>();
  /** The address of the state that each room shows. */
  private readonly addresses = new Map<string, string>();
  private current = '';
  private timer = 0;

  constructor(
    private readonly builders: ReadonlyMap<string, Builder>,
    private readonly home: string,
  ) {
    addEventListener('hashchange', () => void this.follow());
  }

  /** Brings the address up to date now. */
  flush(): void {
    clearTimeout(this.timer);
    history.replaceState(null, '', this.addresses.get(this.current));
  }

  async follow(): Promise<void> {
    clearTimeout(this.timer);
    const { room, query } = splitAddress(location.hash);
    const name = this.builders.has(room) ? room : this.home;
    this.enter(name);
    try {
      if (room !== name && room !== '') throw new Refusal(`there is no room ${quoted(room)}`);
      if (location.hash !== this.addresses.get(name)) await this.open(name, query);
    } catch (error) {
      if (!(error instanceof Stopped)) await this.refuse(name, error);
    }
  }

  /** Goes back to the room's last good state. The link stays in the address bar, to be mended. */
  private async refuse(name: string, error: unknown): Promise<void> {
    const { query } = splitAddress(this.addresses.get(name) ?? '');
    await this.open(name, query).catch(() => undefined);
    clearTimeout(this.timer);
    const fault = error instanceof Refusal ? 'This link has a fault. ' : '';
    find('link-problem').textContent = fault + sentence(messageOf(error));
  }

  private enter(name: string): void {
    const moved = this.current !== '' && this.current !== name;
    this.current = name;
    find('link-problem').textContent = '';
    for (const each of this.builders.keys()) {
      find(`${each}-room`).hidden = each !== name;
      setAttributes(find(`to-${each}`), { 'aria-current': each === name ? 'page' : undefined });
    }
    document.title = `${find(`to-${name}`).textContent.trim()} · Ponder`;
    if (moved) find(`${name}-room`).querySelector('h1')?.focus();
  }

  private async open(name: string, query: string): Promise<void> {
    const room = this.rooms.get(name) ?? this.builders.get(name)?.(this.publisher(name));
    if (!room) return;
    this.rooms.set(name, room);
    await room.open(readState(query, room.fields));
  }

  private publisher(name: string) {
    return (state: State) => {
      const address = addressOf(name, state);
      this.addresses.set(name, address);
      find(`to-${name}`).setAttribute('href', address);
      if (name !== this.current) return;
      find('link-problem').textContent = '';
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.flush(), PUBLISH_DELAY_MS);
    };
  }
}
