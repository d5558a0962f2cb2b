// What stands in the preview for a pattern. The elements are inline ones, since an image lies inside a paragraph.
import type { Problem } from '../../../core/common/errors';
import { sentence } from '../../../core/common/words';
import type { Figure } from '../../../core/life/render/figure/Figure';

/** The buttons and the caption under a picture take about this many pixels. */
const CONTROLS_HEIGHT = 56;

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The preview follows only links that it can see, so this one stays outside the figure's shadow tree. */
export function linkHtml(address: string | undefined): string {
  if (address === undefined) return '';
  return `<a class="life-figure-open" href="${escapeHtml(address)}" data-href="${escapeHtml(address)}">Open on a board</a>`;
}

/** The attributes that the preview's script reads, and a height that keeps the page still until then. */
export function figureAttributes(figure: Figure): string {
  const json = JSON.stringify(figure).replace(/[&'<]/g, escapeHtml);
  return ` style="--life-height:${figure.height + CONTROLS_HEIGHT}px" data-figure='${json}'`;
}

export function figureHtml(attributes: string, link: string): string {
  return `<life-figure${attributes}>${link}</life-figure>`;
}

export function waitingHtml(link: string): string {
  return `<span class="life-figure-message">Drawing the pattern… ${link}</span>`;
}

/** `firstLine` is the line of the Markdown file, from 1, at which the pattern's text starts. */
export function problemHtml(subject: string, { reason, place }: Problem, firstLine: number, link: string): string {
  const line = place ? `line ${firstLine + place.line - 1}: ` : '';
  const words = escapeHtml(`Cannot draw ${subject}. ${sentence(line + reason)}`);
  return `<span class="life-figure-message life-figure-problem">${words} ${link}</span>`;
}
