// Reads the lines of a @TABLE section.
import { quote } from '../../../common/quote';
import { anyOf } from '../../../common/words';
import { MAX_STATES } from '../../cells/tree';
import type { Effort } from './limits';
import { faultAt, type Line, type Section, wholeSetting, withoutComment } from './lines';
import { NEIGHBOURHOODS, type TableNeighbourhood } from './neighbourhoods';

/** A variable, or a state, which has no name. Each is one object wherever the table uses it. */
export interface Item {
  readonly name?: string;
  /** In the order listed, each once. */
  readonly states: readonly number[];
}

export interface Transition {
  readonly line: Line;
  /** The centre, the ring and the new state. */
  readonly items: readonly Item[];
}

export interface Table {
  readonly states: number;
  readonly neighbourhood: TableNeighbourhood;
  readonly symmetry: string;
  readonly transitions: readonly Transition[];
}

const SETTING = /^(n_states|neighbou?rhood|symmetries)\s*:\s*(.*)/i;
const MAX_LINE_LENGTH = 100_000;

export function readTable({ heading, lines }: Section, effort: Effort): Table {
  const reader = new TableReader(effort);
  for (const line of lines) reader.read(line);
  return reader.finish(heading);
}

class TableReader {
  private states?: number;
  private neighbourhood?: TableNeighbourhood;
  private symmetry?: { readonly name: string; readonly line: Line };
  private readonly items = new Map<string, Item>();
  private readonly transitions: Transition[] = [];

  constructor(private readonly effort: Effort) {}

  read(line: Line): void {
    const text = withoutComment(line);
    if (text.length > MAX_LINE_LENGTH) throw faultAt(line, 'a line may have up to 100,000 characters', 'tooLarge');
    const setting = SETTING.exec(text);
    if (setting) this.readSetting(line, setting[1].toLowerCase(), setting[2]);
    else if (/^var\s/i.test(text)) this.readVariable(line, text);
    else this.readTransition(line, text);
  }

  finish(heading: Line): Table {
    const { states, neighbourhood, symmetry: stated } = this.settings(heading);
    const symmetry = neighbourhood.symmetries.find((name) => name === stated.name.toLowerCase());
    if (symmetry) return { states, neighbourhood, symmetry, transitions: this.transitions };
    const known = anyOf(neighbourhood.symmetries);
    throw faultAt(stated.line, `the symmetries of ${neighbourhood.name} are ${known}, not ${quote(stated.name)}`);
  }

  private settings(line: Line): Pick<Table, 'states' | 'neighbourhood'> & { symmetry: { name: string; line: Line } } {
    const { states, neighbourhood, symmetry } = this;
    if (states && neighbourhood && symmetry) return { states, neighbourhood, symmetry };
    const example = !states ? 'n_states:2' : !neighbourhood ? 'neighborhood:Moore' : 'symmetries:none';
    throw faultAt(line, `a table starts with three settings, and this one lacks a line such as "${example}"`);
  }

  private readSetting(line: Line, key: string, value: string): void {
    const { states, neighbourhood } = this;
    if (key === 'symmetries') this.symmetry = { name: value, line };
    else if (key === 'n_states') this.states = wholeSetting(line, key, value, 2, MAX_STATES);
    else {
      this.neighbourhood = NEIGHBOURHOODS.find(({ name }) => name.toLowerCase() === value.toLowerCase());
      const names = NEIGHBOURHOODS.map(({ name }) => name);
      if (!this.neighbourhood) throw faultAt(line, `${key} must be ${anyOf(names)}, not ${quote(value)}`);
    }
    if (this.items.size > 0 && (states !== this.states || neighbourhood !== this.neighbourhood))
      throw faultAt(line, `${key} cannot change after the first variable or transition`);
  }

  private readVariable(line: Line, text: string): void {
    const [, name, ...members] = text.split(/[\s={},]+/).filter(Boolean);
    if (members.length === 0) throw faultAt(line, 'a variable needs a name and its states, as in "var a={0,1}"');
    const states = new Set<number>();
    for (const member of members) {
      const item = this.itemFor(line, member);
      this.effort.take(4 * item.states.length);
      for (const state of item.states) states.add(state);
    }
    this.effort.hold(2 * states.size);
    this.items.set(name, { name, states: [...states] });
  }

  private readTransition(line: Line, text: string): void {
    const { states, neighbourhood } = this.settings(line);
    const count = neighbourhood.ring.length + 2;
    const isDigits = states <= 10 && !text.includes(',') && /^\d\d/.test(text);
    const words = isDigits ? text.split(/\s/, 1)[0].split('', count) : text.split(/[\s,]+/, count + 1).filter(Boolean);
    if (words.length < count) {
      const parts = `the centre, ${neighbourhood.ring.join(' ')} and the new state`;
      throw faultAt(line, `a transition has ${count} items (${parts}), but this has ${words.length}`);
    }
    const items = words.slice(0, count).map((word) => this.itemFor(line, word));
    const output = items[count - 1];
    if (output.states.length > 1 && items.indexOf(output) === count - 1)
      throw faultAt(
        line,
        `the new state is the variable ${quote(words[count - 1])}, which the line does not use before`,
      );
    this.transitions.push({ line, items });
  }

  private itemFor(line: Line, word: string): Item {
    const known = this.items.get(word);
    if (known) return known;
    const { states } = this.settings(line);
    if (!/^\d+$/.test(word)) throw faultAt(line, `${quote(word)} is neither a state nor a variable defined above`);
    if (Number(word) >= states) throw faultAt(line, `the states are 0 to ${states - 1}, and so not ${quote(word)}`);
    const item = { states: [Number(word)] };
    this.items.set(word, item);
    return item;
  }
}
