// The three tables of a search.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { grouped } from '../../../core/common/words';
import { holdsCells, type SearchStatus } from '../../../core/life/session/soups/messages';
import { Picture } from './Picture';
import type { SoupsState } from './SoupsState';
import { type Action, Table } from './Table';

export interface ListProps {
  readonly soups: SoupsState;
  readonly status: SearchStatus;
  /** The room for the soups of an object, in pixels. */
  readonly samplesWidth: number;
}

/** In pixels: a digit, and the space round a number. */
const [DIGIT_WIDTH, NUMBER_PADDING] = [8, 14];

/** The sign keeps a soup's number from being read as a count. */
function soupNumber(soup: number): string {
  return `#${grouped(soup)}`;
}

function samplesThatFit(samples: readonly number[], width: number): readonly number[] {
  const each = soupNumber(samples.at(-1) ?? 0).length * DIGIT_WIDTH + NUMBER_PADDING;
  return samples.slice(0, Math.max(1, Math.floor(width / each)));
}

export function Objects({ soups, status, samplesWidth }: ListProps): JSX.Element {
  return (
    <Table
      id="objects"
      label="Objects, rarest first"
      headings={['Object', 'Count', samplesWidth > 100 ? 'Soups that make it' : 'Soup']}
      rows={soups.objects.value}
      whenEmpty={status.phase === 'none' ? 'Choose another rule, such as B3/S23 or B36/S23.' : 'None yet.'}
      actionsIn={({ samples }) => 1 + samplesThatFit(samples, samplesWidth).length}
      press={({ apgcode, samples }, column) =>
        soups.send(
          column === 0 ? { type: 'openObject', apgcode } : { type: 'openSoup', soup: samples[column - 1], apgcode },
        )
      }
      cellsOf={({ apgcode, name, count, samples }, action) => [
        <span {...action(0)} title={`Open the ${name}${holdsCells(apgcode) ? '' : ' in its soup'}\n${apgcode}`}>
          <Picture of={apgcode} status={status} />
          <span class="name">
            <b>{name}</b> <code class="aside">{apgcode}</code>
          </span>
        </span>,
        grouped(count),
        samplesThatFit(samples, samplesWidth).map((soup, index) => (
          <span {...action(index + 1, `Open soup ${grouped(soup)}, where it makes the ${name}`)}>
            {soupNumber(soup)}
          </span>
        )),
      ]}
    />
  );
}

function soupCell(soup: number, status: SearchStatus, action: Action): JSX.Element {
  return (
    <span {...action(0, `Open soup ${grouped(soup)}`)}>
      <Picture of={soup} status={status} />
      <span class="name">
        <b>{soupNumber(soup)}</b>
      </span>
    </span>
  );
}

export function LongestLived({ soups, status }: ListProps): JSX.Element {
  return (
    <Table
      id="longestLived"
      label="Longest-lived soups"
      headings={['Soup', 'Generations']}
      rows={soups.longestLived.value.map((one) => ({ ...one, key: String(one.soup) }))}
      whenEmpty="None yet."
      press={({ soup }) => soups.send({ type: 'openSoup', soup })}
      cellsOf={({ soup, lifespan }, action) => [soupCell(soup, status, action), grouped(lifespan)]}
    />
  );
}

export function Unsolved({ soups, status }: ListProps): JSX.Element {
  const { count, first } = soups.unsolved.value;
  const rows = useMemo(() => first.map((one) => ({ ...one, key: String(one.soup) })), [first]);
  return (
    <>
      <Table
        id="unsolved"
        label="Unsolved soups"
        headings={['Soup', 'Why']}
        rows={rows}
        whenEmpty="None yet."
        press={({ soup }) => soups.send({ type: 'openSoup', soup })}
        cellsOf={({ soup, why }, action) => [soupCell(soup, status, action), why]}
      />
      {count > first.length && <p class="aside more">The first {grouped(first.length)} are listed.</p>}
    </>
  );
}
