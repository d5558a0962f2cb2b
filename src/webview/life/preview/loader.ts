// The script of every Markdown preview. It fetches the rest only when the page has a pattern.
import '../../../../media/styles/preview.css';
import { FIGURES_CHANGED, FIGURE_TAG } from './names';

const { src, nonce } = document.currentScript as HTMLScriptElement;
let isRequested = false;
let isAnnounced = false;

function changed(): void {
  if (!isRequested) {
    isRequested = true;
    document.head.append(Object.assign(document.createElement('script'), { src: new URL('figures.js', src), nonce }));
  }
  if (isAnnounced) return;
  isAnnounced = true;
  // One update of the page moves many elements, and is over before this runs.
  queueMicrotask(() => {
    isAnnounced = false;
    dispatchEvent(new Event(FIGURES_CHANGED));
  });
}

customElements.define(
  FIGURE_TAG,
  class extends HTMLElement {
    static readonly observedAttributes = ['data-figure'];
    connectedCallback(): void {
      changed();
    }
    disconnectedCallback(): void {
      changed();
    }
    attributeChangedCallback(): void {
      changed();
    }
  },
);
