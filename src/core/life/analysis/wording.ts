// What Identify and Census found, in words. The page has a headline and sentences. The terminal has clauses that follow
// a file's name, and scripts may rely on those, so the two are worded side by side and not merged.
import { counted, grouped, sentence } from '../../common/words';
import type { CensusEntry } from './census';
import type { Census, Identification, Periodic } from './identify';

export interface Summary {
  readonly headline: string;
  readonly details: readonly string[];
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

export function wordForTerminal(found: Identification): string[] {
  switch (found.kind) {
    case 'unknown':
      return [`unknown: ${found.reason}`];
    case 'dies out':
      return [`dies out after ${counted(found.lifespan, 'generation')}`];
    case 'settles': {
      const { lifespan, population, census } = found;
      return [
        `settles after ${counted(lifespan, 'generation')}, with ${counted(population, 'cell')}`,
        ...census.map((entry) => `${grouped(entry.count).padStart(grouped(census[0].count).length)} x ${label(entry)}`),
      ];
    }
    default:
      return [
        kindWithPeriod(found) + (found.kind === 'spaceship' ? `, moving by ${found.dx},${found.dy}` : ''),
        ...(found.apgcode ? [label({ ...found, apgcode: found.apgcode })] : []),
      ];
  }
}

/** `generation` is the one that was analysed, from which a lifespan counts. */
export function wordForPage(found: Identification, generation: bigint): Summary {
  switch (found.kind) {
    case 'unknown':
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

function summarisePeriodic({ kind, period, dx, dy, name }: Periodic): Summary {
  const headlines = {
    'still life': 'Still life',
    oscillator: `Oscillator, period ${period}`,
    spaceship: `Spaceship, period ${period}`,
  };
  const details = [name && `Known as: ${name}.`, kind === 'spaceship' && `Moves by (${dx}, ${dy}) each period.`];
  return { headline: headlines[kind], details: details.filter((line) => typeof line === 'string') };
}
