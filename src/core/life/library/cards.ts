import { makeThumbnail, THUMBNAIL_DOTS, type Thumbnail } from '../render/thumbnail';
import { LIBRARY, libraryCells, summary } from './library';

/** An entry as the drawer shows it. */
export interface LibraryCard {
  readonly id: string;
  readonly name: string;
  readonly category: string;
  readonly summary: string;
  readonly description: string;
  readonly discoverer?: string;
  readonly thumbnail: Thumbnail;
}

export function libraryCards(): LibraryCard[] {
  return LIBRARY.map((entry) => {
    const { id, name, category, description, discoverer } = entry;
    const thumbnail = makeThumbnail(libraryCells(entry), THUMBNAIL_DOTS);
    return { id, name, category, description, discoverer, summary: summary(entry), thumbnail };
  });
}
