/** What the library made of a text, where that is not plain to see. */
import { count } from '../ui/words';
import type { Reading, Typed } from './replies';

export function readingNotices(reading: Reading): string[] {
  const miscounted = reading.indicator !== '' && reading.stated !== reading.letters;
  const notices = [
    reading.identification !== '' && `The group ${reading.identification} only names the key.`,
    miscounted && `The header counts ${reading.stated} letters, but there are ${reading.letters}.`,
    reading.moreParts && 'Another header follows: only the first part was read.',
    reading.lost > 0 && `${count(reading.lost, 'letter')} lost in reception, shown as ?.`,
    reading.digits > 0 && `${count(reading.digits, 'digit')} dropped: Enigma has no keys for them.`,
    reading.foreign > 0 && `${count(reading.foreign, 'letter')} of another script dropped.`,
  ];
  return notices.filter((notice) => notice !== false);
}

export function noticesOf({ reading, start }: Typed, givenIndicator: string): string[] {
  const indicator = givenIndicator || reading.indicator;
  const key = indicator ? [`The indicator ${indicator} gives the message key ${start}.`] : [];
  return [...key, ...readingNotices(reading)];
}
