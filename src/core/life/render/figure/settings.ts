// How a figure is to be shown: the options of its fence or link, and the script that LifeViewer reads in its comments.
import { quote } from '../../../common/quote';
import { grouped } from '../../../common/words';
import { parseGenerationNumber } from '../../pattern/generationNumber';

export interface Settings {
  title?: string;
  generation?: bigint;
  autoplay?: boolean;
  /** In pixels. */
  width?: number;
  height?: number;
  /** Pixels a square. */
  zoom?: number;
  /** Pictures a second. */
  speed?: number;
  /** Generations a picture. */
  stride?: number;
  /** The generation at which the run starts again. */
  loop?: bigint;
}

export const [LEAST_SIDE, MOST_SIDE] = [48, 1200];
const [LEAST_ZOOM, MOST_ZOOM] = [1 / 16, 64];
const MOST_SPEED = 1000;
const MOST_STRIDE = 64;

const SWITCHES = new Map([
  ...['', 'true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
]);

function within(text: string | undefined, least: number, most: number): number | undefined {
  const value = text && /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
  return value >= least && value <= most ? value : undefined;
}

function readSize(text: string): Settings {
  const [width, height, extra] = text.split(/(?<!p)x/i).map((side) => side.replace(/px$/, ''));
  const side = (given: string): number | undefined => within(extra ? '' : given, LEAST_SIDE, MOST_SIDE);
  return { width: side(width), ...(height !== undefined && { height: side(height) }) };
}

/** What each option wants, and its reader, which gives a setting of `undefined` for a bad value. */
const OPTIONS: Record<string, readonly [wanted: string, read: (value: string) => Settings]> = {
  generation: ['a number such as 100, 1e6 or 2^20', (value) => ({ generation: parseGenerationNumber(value) })],
  size: [`a width of ${LEAST_SIDE} to ${grouped(MOST_SIDE)} pixels, such as 300 or 300x200`, readSize],
  autoplay: ['true or false', (value) => ({ autoplay: SWITCHES.get(value.toLowerCase()) })],
  speed: [`0.1 to ${grouped(MOST_SPEED)} generations a second`, (value) => ({ speed: within(value, 0.1, MOST_SPEED) })],
  loop: ['a generation, such as 120', (value) => ({ loop: parseGenerationNumber(value) })],
  zoom: [`1 to ${MOST_ZOOM} pixels a square`, (value) => ({ zoom: within(value, 1, MOST_ZOOM) })],
  title: ['a text in quotes', (value) => ({ title: value || undefined })],
};
const SYNONYMS = new Map(Object.entries({ gen: 'generation', width: 'size', autostart: 'autoplay' }));

const OPTION = /([^\s=:,;&{}]+)(?:\s*[=:]\s*(?:"([^"]*)"|'([^']*)'|((?:[^\s,;&{}]|,(?=\d{3}))*)))?/g;
const MAX_OPTIONS_LENGTH = 500;

/** Reads `generation=30 autoplay`, which may also be in braces, or joined by commas or ampersands. */
export function readOptions(text: string): { settings: Settings; notes: string[] } {
  const settings: Settings = {};
  const notes: string[] = [];
  for (const [, typed, ...values] of text.slice(0, MAX_OPTIONS_LENGTH).matchAll(OPTION)) {
    const name = SYNONYMS.get(typed.toLowerCase()) ?? typed.toLowerCase();
    if (!Object.hasOwn(OPTIONS, name)) {
      notes.push(`There is no option ${quote(typed)}.`);
      continue;
    }
    const [wanted, read] = OPTIONS[name];
    const given = read(values.join(''));
    if (Object.values(given).includes(undefined)) notes.push(`The option ${name} needs ${wanted}.`);
    else Object.assign(settings, given);
  }
  return { settings, notes };
}

/** The comments without their scripts, and the words of those. A script may run over several lines. */
function splitScript(comments: readonly string[]): { prose: string[]; words: string[] } {
  const [first, ...rest] = comments.join('\n').split(/(?<!\S)\[\[(?!\S)/);
  const parts = rest.map((part) => part.replace(/"[^"\n]*"/g, (text) => text.replaceAll(']]', '')).split(']]'));
  const script = parts.map(([inside]) => inside.replace(/"[^"\n]*"/g, ' ')).join(' ');
  const prose = [first, ...parts.map((part) => part.slice(1).join(']]'))].join('');
  return {
    prose: prose.split('\n').flatMap((line) => line.trim() || []),
    words: script.toUpperCase().split(/\s+/),
  };
}

/** A negative zoom is a fraction: -4 is a quarter of a pixel. */
function readZoom(word = ''): number | undefined {
  const zoom = within(word.replace(/^-/, ''), LEAST_ZOOM, MOST_ZOOM);
  return zoom && word.startsWith('-') ? 1 / zoom : zoom;
}

/** Reads AUTOSTART, GPS, STEP, LOOP and ZOOM. Whatever else a script says, or says wrongly, is ignored. */
export function readScript(comments: readonly string[]): { settings: Settings; prose: string[] } {
  const { prose, words } = splitScript(comments);
  const settings: Settings = {};
  // After one of these, a speed or a zoom belongs to a later moment or to another view.
  let isAtStart = true;
  words.forEach((word, index) => {
    const next = words.at(index + 1);
    if (word === 'AUTOSTART') settings.autoplay = next !== 'OFF';
    else if (word === 'LOOP') settings.loop = parseGenerationNumber(next ?? '');
    else if (word === 'POI' || word === 'PAUSE' || (word === 'T' && next !== '0')) isAtStart = false;
    else if (isAtStart && word === 'GPS') settings.speed = within(next, 1, MOST_SPEED);
    else if (isAtStart && word === 'STEP') settings.stride = Math.round(within(next, 1, MOST_STRIDE) ?? 1);
    else if (isAtStart && (word === 'ZOOM' || word === 'Z')) settings.zoom = readZoom(next);
  });
  return { settings, prose };
}
