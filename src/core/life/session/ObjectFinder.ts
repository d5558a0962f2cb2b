import { type Canceller, newCanceller } from '../../common/cancellation';
import { counted, grouped, sentence } from '../../common/words';
import type { Sighting } from '../analysis/locate';
import { ENDLESS, isBounded } from '../geometry/board';
import type { Rect } from '../geometry/rect';
import { type Draft, draftOf } from '../pattern/draft';
import type { Analysed } from '../render/report';
import type { GameOfLife } from './GameOfLife';
import type { SessionPorts } from './ports';
import type { Notice } from './protocol/messages';

/** An answer, with what it is about. */
export interface Answer extends Analysed {
  readonly draft: Draft;
  readonly area?: Rect;
}

/** Finds the objects of one answer on the board, one after another, and copies them. */
export class ObjectFinder {
  private current?: Canceller;
  private last?: Sighting & { readonly apgcode: string; readonly index: number };

  constructor(
    private readonly answer: Answer,
    private readonly game: GameOfLife,
    private readonly select: (area: Rect) => void,
    private readonly ports: Pick<SessionPorts, 'page' | 'jobs' | 'settings' | 'clipboard'>,
  ) {}

  /** Selects the next object of a kind and brings it into view, in another generation if need be. */
  async find(apgcode: string): Promise<Notice | undefined> {
    const { answer, game, last } = this;
    const name = answer.report.objects.find((object) => object.apgcode === apgcode)?.name;
    if (!name) return undefined;
    this.cancel();
    const { signal } = (this.current = newCanceller());
    const before = last?.apgcode === apgcode ? last : undefined;
    const sighting = before?.generation === game.generation ? before : await this.search(apgcode, signal);
    if (signal.aborted) return undefined;
    if (!sighting) return { kind: 'refusal', text: this.whyAbsent(name) };

    const { generation, boxes } = sighting;
    const index = before ? (before.index + 1) % boxes.length : 0;
    this.last = { generation, boxes, apgcode, index };
    game.goTo(generation);
    this.select(boxes[index]);
    this.ports.page.request({ type: 'bringIntoView', area: boxes[index] });
    const which = boxes.length > 1 ? `${name} ${grouped(index + 1)} of ${grouped(boxes.length)}` : `the ${name}`;
    return { kind: 'remark', text: `Selected ${which}, at generation ${grouped(generation)}.` };
  }

  async copy(apgcode: string): Promise<Notice | undefined> {
    const { entries, draft } = this.answer;
    const entry = entries.find((object) => object.apgcode === apgcode);
    if (!entry) return undefined;
    const object = draftOf({ cells: entry.cells, rule: draft.rule, board: ENDLESS, generation: 0n, comments: [] });
    const { text, population } = await this.ports.jobs.run('copy', { draft: object });
    await this.ports.clipboard.writeText(text);
    return { kind: 'remark', text: `Copied ${counted(population, 'cell')} as RLE.` };
  }

  cancel(): void {
    this.current?.abort();
  }

  private search(apgcode: string, signal: Canceller['signal']): Promise<Sighting | undefined> {
    const { draft, area, entries: objects, generation } = this.answer;
    const { jobs, settings } = this.ports;
    const generations = [this.game.generation, generation];
    return jobs.run(
      'locate',
      { draft, area, objects, apgcode, generations, maxMemoryMb: settings.maxMemoryMb() },
      { signal },
    );
  }

  private whyAbsent(name: string): string {
    const { draft, area, generation } = this.answer;
    const causes = [isBounded(draft.board) && "the board's edges", area && 'the cells outside the selection'];
    const cause = causes.filter((text) => typeof text === 'string').join(' or ');
    const absent = `no ${name} can be found at generation ${grouped(generation)}`;
    return sentence(
      cause ? `${absent}, since ${cause} change what happens` : `${absent}: the pattern is too large to search`,
    );
  }
}
