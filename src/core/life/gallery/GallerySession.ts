import { detailsOf } from './cards';
import type { Catalogues } from './Catalogues';
import { CatalogueView } from './CatalogueView';
import type { Look } from './listing';
import type { FromGallery, Place, ToGallery } from './messages';
import type { Root } from './ports';
import { Previewer } from './Previewer';

export interface GalleryPage {
  send(message: FromGallery): void;
  open(address: string): void;
}

/** One gallery: its search, its selected file and that file's preview. */
export class GallerySession {
  private readonly previewer: Previewer;
  private view: CatalogueView;
  private look?: Look;
  private selected?: string;
  private described?: { readonly address?: string; readonly record: unknown };
  private isVisible = true;

  constructor(
    private readonly catalogues: Catalogues,
    private readonly place: Place,
    roots: readonly Root[],
    private readonly page: GalleryPage,
  ) {
    this.previewer = new Previewer(catalogues.ports, (preview) => page.send({ type: 'preview', preview }));
    this.view = this.viewOf(roots);
    this.view.catalogue.reader.warmUp();
  }

  handle(message: ToGallery): void {
    const { view } = this;
    switch (message.type) {
      case 'ready':
        this.selected = this.look = undefined;
        this.forgetPage();
        return this.page.send({ type: 'place', place: this.place });
      case 'look':
        return view.look((this.look = message.look));
      case 'refresh':
        return view.catalogue.refresh();
      case 'select':
        this.selected = message.address;
        return this.followSelected();
      case 'advance':
        return this.previewer.advance(message.revision);
      case 'open':
        if (view.catalogue.find(message.address)) this.page.open(message.address);
    }
  }

  /** Hiding a tab destroys its page, but one that is hidden for just a moment may keep it, and must be told again. */
  setVisible(isVisible: boolean): void {
    if (isVisible === this.isVisible) return;
    this.isVisible = isVisible;
    this.forgetPage();
    if (isVisible && this.look) this.view.look(this.look);
  }

  /** The workspace's folders have changed. */
  moveTo(roots: readonly Root[]): void {
    this.view.dispose();
    this.view = this.viewOf(roots);
    if (this.isVisible && this.look) this.view.look(this.look);
  }

  dispose(): void {
    this.previewer.stop();
    this.view.dispose();
  }

  private viewOf(roots: readonly Root[]): CatalogueView {
    return new CatalogueView(this.catalogues, roots, 'gallery', (listing) => {
      this.page.send({ type: 'listing', listing });
      this.followSelected();
    });
  }

  private forgetPage(): void {
    this.described = undefined;
    this.view.forgetPage();
    this.previewer.stop();
  }

  private followSelected(): void {
    const { catalogue } = this.view;
    const entry = this.selected === undefined ? undefined : catalogue.find(this.selected);
    this.previewer.show(entry, catalogue.reader);
    if (this.described?.address === entry?.address && this.described?.record === entry?.record) return;
    this.described = { address: entry?.address, record: entry?.record };
    this.page.send({ type: 'details', details: entry && detailsOf(entry) });
  }
}
