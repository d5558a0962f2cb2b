// Reads @COLORS and @NAMES. As in Golly, a line that makes no sense there is passed over.
import type { Colour, StateStyles } from '../rule';
import type { Line, Section } from './lines';

const MAX_NAME_LENGTH = 80;

/** Has only the lists whose sections the file has. */
export function readStyles(sections: readonly Section[], states: number): StateStyles {
  const [colours, names] = ['COLORS', 'NAMES'].map((wanted) => sections.find(({ name }) => name === wanted)?.lines);
  return {
    ...(colours && { colours: readColours(colours, states) }),
    ...(names && { names: readNames(names, states) }),
  };
}

function readColours(lines: readonly Line[], states: number): (Colour | undefined)[] {
  const rows = lines.map(({ text }) => {
    const numbers =
      /^\d+(?:[\s,]+\d+){3,5}/
        .exec(text)?.[0]
        .split(/[\s,]+/)
        .map(Number) ?? [];
    return numbers.every((number) => number <= 255) ? numbers : [];
  });
  const colours = new Array<Colour | undefined>(states).fill(undefined);
  const gradient = rows.findLast((row) => row.length === 6);
  for (const row of rows) {
    if (row === gradient) {
      for (let state = 1; state < states; state++) {
        const share = (state - 1) / Math.max(states - 2, 1);
        const blend = (channel: number): number => Math.round(row[channel] + share * (row[channel + 3] - row[channel]));
        colours[state] = [blend(0), blend(1), blend(2)];
      }
    } else if (row.length < 6 && row[0] < states) colours[row[0]] = [row[1], row[2], row[3]];
  }
  return colours;
}

function readNames(lines: readonly Line[], states: number): (string | undefined)[] {
  const names = new Array<string | undefined>(states).fill(undefined);
  for (const { text } of lines) {
    const match = /^(\d+)\s+(.+)/.exec(text);
    if (match && Number(match[1]) < states) names[Number(match[1])] = match[2].slice(0, MAX_NAME_LENGTH);
  }
  return names;
}
