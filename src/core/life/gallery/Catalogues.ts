import { Catalogue, type Visitor } from './Catalogue';
import type { GalleryPorts, Root } from './ports';
import { RecordCache } from './RecordCache';

/** People switch between the drawer's tabs, and should not pay for a new search of the workspace each time. */
const KEEP_UNVISITED_MS = 60_000;

export interface Visit {
  readonly catalogue: Catalogue;
  end(): void;
}

/** A window's catalogues. Those who look at the same folders share one, and all share a cache. */
export class Catalogues {
  private readonly open = new Map<string, { readonly catalogue: Catalogue; cancelClosing?: () => void }>();
  private readonly cache: RecordCache;

  constructor(readonly ports: GalleryPorts) {
    this.cache = new RecordCache(ports);
  }

  visit(roots: readonly Root[], visitor: Visitor): Visit {
    const key = JSON.stringify(roots);
    const held = this.open.get(key) ?? { catalogue: new Catalogue(this.ports, roots, this.cache) };
    const { catalogue } = held;
    this.open.set(key, held);
    held.cancelClosing?.();
    catalogue.enter(visitor);
    const end = (): void => {
      catalogue.leave(visitor);
      if (catalogue.isVisited) return;
      held.cancelClosing = this.ports.clock.after(KEEP_UNVISITED_MS, () => {
        this.open.delete(key);
        catalogue.dispose();
      });
    };
    return { catalogue, end };
  }
}
