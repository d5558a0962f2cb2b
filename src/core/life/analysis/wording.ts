// What Identify and Census found, in words. The page has a headline and sentences. The terminal has clauses that follow
// a file's name, and scripts may rely on those, so the two are worded side by side and not merged.
import { counted, grouped, sentence } from '../../common/words';
import type { CensusEntry } from './census';
import type { Growth } from './growth/growth';
import type { Census, Identification, Periodic } from './identify';
import type { Range } from './ruleRange';
import { speedOf } from './speed';

export type Figure = readonly [name: string, value: string];

export interface Summary {
  readonly headline: string;
  readonly details: readonly string[];
  readonly figures?: readonly Figure[];
}

/** Such as "oscillator of period 30". */
function kindWithPeriod({ kind, period }: Pick<Periodic, 'kind' | 'period'>): string {
  return kind === 'still life' ? kind : `${kind} of period ${grouped(period)}`;
}

function withArticle(found: Periodic): string {
  return `${found.kind === 'oscillator' ? 'an' : 'a'} ${kindWithPeriod(found)}`;
}

/** An apgcode begins with its object's kind and period. */
export function kindOf(apgcode: string): string {
  const [, letter, period] = /^(?:x|ov_)([spq])(\d+)/.exec(apgcode) ?? [];
  const kind = letter === 's' ? 'still life' : letter === 'p' ? 'oscillator' : 'spaceship';
  return kindWithPeriod({ kind, period: Number(period) });
}

function label({ apgcode, name }: Pick<CensusEntry, 'apgcode' | 'name'>): string {
  return name ? `${name} (${apgcode})` : apgcode;
}

/** What a census row leads with: a name, or else a speed or a period. */
export function titleOf({ name, speed, period }: CensusEntry): string {
  return name ?? (speed ? `${speed} spaceship` : period > 1 ? `period ${grouped(period)} oscillator` : 'still life');
}

/** What the title leaves out, such as "5 cells, c/4 diagonal". */
export function factsOf({ name, speed, period, population }: CensusEntry): string {
  const motion = name && speed ? speed : period > 1 && (name ?? speed) && `period ${grouped(period)}`;
  return counted(population, 'cell') + (motion ? `, ${motion}` : '');
}

function rowsForTerminal(entries: readonly CensusEntry[]): string[] {
  return entries.map((entry) => {
    const count = grouped(entry.count).padStart(grouped(entries[0].count).length);
    return `${count} x ${label(entry)}${entry.speed ? `, ${entry.speed}` : ''}`;
  });
}

function figuresOf({ period, traits }: Periodic): Figure[] {
  if (!traits) return [];
  const { population, heat, volatility, rules, isotropicRules } = traits;
  const between = <Value>(range: Range<Value> | undefined, word: (value: Value) => string): string | undefined =>
    range && (range.min === range.max ? word(range.min) : `${word(range.min)} to ${word(range.max)}`);
  const changes = period > 1 || heat > 0;
  const figures = {
    Population: between(population, grouped),
    Heat: changes ? String(Number(heat.toFixed(2))) : undefined,
    Volatility: changes ? volatility?.toFixed(2) : undefined,
    Rules: between(rules, String),
    'Isotropic rules': between(isotropicRules, String),
  };
  return Object.entries(figures).flatMap(([name, value]) => (value ? [[name, value] as const] : []));
}

/** Such as "12 gliders each period, one every 14 generations". */
export function emission({ emits, period, interval }: Growth): string {
  const total = emits.reduce((sum, { count }) => sum + count, 0);
  const noun = emits.every(({ speed }) => speed) ? 'spaceship' : 'object';
  // The names of still lifes have no regular plurals.
  const name =
    emits.length === 1 && (total === 1 || /(glider|ship|block|blinker)$/.test(emits[0].name ?? '')) && emits[0].name;
  const all = total === 1 ? `one ${name || noun}` : counted(total, name || noun);
  if (!interval) return `${all} each period`;
  const each = (total * interval) / period;
  const often = interval === 1 ? 'generation' : counted(interval, 'generation');
  return `${all} each period, ${each === 1 ? 'one' : grouped(each)} every ${often}`;
}

function growthForTerminal(growth: Growth): string[] {
  const { type, period, dx, dy, emits } = growth;
  const speed = speedOf(growth);
  const motion = speed ? `, moving by ${dx},${dy} at ${speed}` : '';
  return [`${type} of period ${grouped(period)}${motion}, emitting ${emission(growth)}`, ...rowsForTerminal(emits)];
}

function summariseGrowth(growth: Growth): Summary {
  const { type, period, dx, dy } = growth;
  const speed = speedOf(growth);
  return {
    headline: `${type[0].toUpperCase()}${type.slice(1)}, period ${grouped(period)}`,
    details: [
      ...(speed ? [`Speed ${speed}. Moves by (${dx}, ${dy}) each period.`] : []),
      `Emits ${emission(growth)}.`,
      'It grows for ever.',
    ],
  };
}

export function wordForTerminal(found: Identification): string[] {
  switch (found.kind) {
    case 'unknown':
      return found.growth ? growthForTerminal(found.growth) : [`unknown: ${found.reason}`];
    case 'dies out':
      return [`dies out after ${counted(found.lifespan, 'generation')}`];
    case 'settles': {
      const { lifespan, population, census } = found;
      return [
        `settles after ${counted(lifespan, 'generation')}, with ${counted(population, 'cell')}`,
        ...rowsForTerminal(census),
      ];
    }
    default:
      return [
        kindWithPeriod(found) + (found.kind === 'spaceship' ? `, moving by ${found.dx},${found.dy}` : ''),
        ...(found.apgcode ? [label({ ...found, apgcode: found.apgcode })] : []),
        ...(found.kind === 'spaceship' ? [`speed ${speedOf(found)}`] : []),
        ...figuresOf(found).map(([name, value]) => `${name.toLowerCase()} ${value}`),
      ];
  }
}

/** `generation` is the one that was analysed, from which a lifespan counts. */
export function wordForPage(found: Identification, generation: bigint): Summary {
  switch (found.kind) {
    case 'unknown':
      if (found.growth) return summariseGrowth(found.growth);
      return {
        headline: found.becomes ? `Settles into ${withArticle(found.becomes)}` : 'Unknown',
        details: [sentence(found.reason)],
      };
    case 'dies out':
      return summariseEnd({ lifespan: found.lifespan, population: 0n, census: [] }, generation);
    case 'settles':
      return summariseEnd(found, generation);
    default:
      return summarisePeriodic(found);
  }
}

function summariseEnd({ lifespan, population, census }: Omit<Census, 'kind'>, generation: bigint): Summary {
  const when =
    generation === 0n ? `at generation ${grouped(lifespan)}` : `after ${counted(lifespan, 'more generation')}`;
  if (population === 0n) return { headline: lifespan === 0n ? 'Empty' : `Dies out ${when}`, details: [] };
  const total = census.reduce((sum, { count }) => sum + count, 0);
  const objects = total === 1 ? `one ${kindOf(census[0].apgcode)}` : counted(total, 'object');
  return {
    headline: lifespan === 0n ? 'Already settled' : `Settles ${when}`,
    details: [`${counted(population, 'cell')} in ${objects}.`],
  };
}

function summarisePeriodic(found: Periodic): Summary {
  const { kind, period, dx, dy, name } = found;
  const headlines = {
    'still life': 'Still life',
    oscillator: `Oscillator, period ${period}`,
    spaceship: `Spaceship, period ${period}`,
  };
  const details = [
    name && `Known as: ${name}.`,
    kind === 'spaceship' && `Speed ${speedOf(found)}. Moves by (${dx}, ${dy}) each period.`,
  ];
  return {
    headline: headlines[kind],
    details: details.filter((line) => typeof line === 'string'),
    figures: figuresOf(found),
  };
}
