import { briefNumber } from '../../../core/life/render/figure/describe';
import type { Figure } from '../../../core/life/render/figure/Figure';
import { Playing } from '../../../core/life/render/figure/Playing';
import { type Animation, setAnimated } from './frames';
import { type Inks, paintFigure, readInks } from './paintFigure';

const STUCK = 'It has grown too large to run on here.';
/** A figure that falls further behind than this does not catch up. */
const MAX_LAG_MS = 100;
const MAX_CANVAS_SIDE = 4096;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

function isMotionReduced(): boolean {
  return reducedMotion.matches || document.body.classList.contains('vscode-reduce-motion');
}

/** preview.css styles an element by its part. Words go in only as text. */
function part<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  name: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.part.value = name;
  element.append(...children);
  return element;
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** `aria-disabled` keeps the keyboard's focus on a button that its own press turns off. */
function setEnabled(button: HTMLElement, isEnabled: boolean): void {
  if (button.ariaDisabled === String(!isEnabled)) return;
  button.ariaDisabled = String(!isEnabled);
  button.part.toggle('disabled', !isEnabled);
}

/** One figure's picture, buttons and caption. It is drawn and run only while it is in view. */
export class FigureView {
  private readonly playing: Playing;
  private readonly canvas = part('canvas', 'picture');
  private readonly run = this.button('Run', () => this.setRunning(this.running ? undefined : 'pressed'));
  private readonly step = this.button('Step', () => this.pause(() => this.playing.advance(1)));
  private readonly reset = this.button('Reset', () => this.pause(() => this.playing.reset()));
  private readonly generation = part('span', 'count');
  private readonly population = part('span', 'count');
  private readonly counts = part('span', 'counts', this.generation, ' ', this.population);
  private readonly stuck = part('div', 'note');
  private readonly root: HTMLElement;
  private readonly observer = new IntersectionObserver(
    (entries) => this.setInView(entries.at(-1)?.isIntersecting ?? false),
    { rootMargin: '100px' },
  );
  private inks?: Inks;
  private isInView = false;
  /** What has started the run, while there is one. */
  private running?: 'pressed' | 'autoplay';
  private lastAdvance = 0;

  constructor(private readonly figure: Figure) {
    const { label, title, facts, comments, notes, width, height, playback } = figure;
    const { canvas } = this;
    this.playing = new Playing(figure);
    Object.assign(canvas, { role: 'img', ariaLabel: label, width: 0, height: 0 });
    Object.assign(canvas.style, { width: `${width}px`, aspectRatio: `${width} / ${height}` });
    const buttons = playback ? [part('span', 'buttons', this.run, this.step, this.reset)] : [];
    this.stuck.role = 'status';
    this.root = part(
      'div',
      'figure',
      canvas,
      part('div', 'controls', ...buttons, part('slot', 'link'), this.counts),
      part('div', 'caption', ...(title ? [part('strong', 'title', title), ' '] : []), facts),
      ...comments.map((line) => part('div', 'comment', line)),
      ...notes.map((line) => part('div', 'note', line)),
      this.stuck,
    );
    Object.assign(this.root, { role: 'group', ariaLabel: title ?? facts });
    // The preview takes a double click as a wish to see the text.
    for (const row of buttons) row.addEventListener('dblclick', (event) => event.stopPropagation());
    if (playback?.autoplay && !isMotionReduced()) this.running = 'autoplay';
    this.observer.observe(canvas);
    this.show();
  }

  showIn(shadow: ShadowRoot): void {
    if (this.root.parentNode !== shadow) shadow.replaceChildren(this.root);
  }

  restyle(): void {
    this.inks = undefined;
    if (this.running === 'autoplay' && isMotionReduced()) this.running = undefined;
    this.show();
  }

  dispose(): void {
    this.observer.disconnect();
    setAnimated(this.animate, false);
  }

  private button(name: string, press: () => void): HTMLElement {
    const button = part('button', name === 'Run' ? 'button primary' : 'button', name);
    button.addEventListener('click', (event) => {
      // The figure may lie inside a link.
      event.preventDefault();
      event.stopPropagation();
      if (button.ariaDisabled !== 'true') press();
    });
    return button;
  }

  private pause(then: () => void): void {
    then();
    this.setRunning(undefined);
  }

  private setRunning(running: FigureView['running']): void {
    this.running = running;
    this.lastAdvance = performance.now();
    // A screen reader hears of a step, but not of every generation of a run.
    Object.assign(this.counts, { ariaLive: running ? 'off' : 'polite', ariaAtomic: 'true' });
    this.show();
  }

  private setInView(isInView: boolean): void {
    this.isInView = isInView;
    this.lastAdvance = performance.now();
    // Gives the picture's memory back.
    if (!isInView) Object.assign(this.canvas, { width: 0, height: 0 });
    this.show();
  }

  private readonly animate: Animation = (now, isLate) => {
    const { generationsPerSecond = 1, stride = 1 } = this.figure.playback ?? {};
    const interval = (1000 * stride) / generationsPerSecond;
    this.lastAdvance = Math.max(this.lastAdvance, now - interval - MAX_LAG_MS);
    const due = Math.floor((now - this.lastAdvance) / interval);
    if (!(due >= 1)) return;
    this.lastAdvance += due * interval;
    this.playing.advance(due * stride, isLate);
    if (this.playing.isStuck || (this.running === 'autoplay' && isMotionReduced())) this.running = undefined;
    this.show();
  };

  private show(): void {
    const { playing, running } = this;
    setText(this.run, running ? 'Stop' : 'Run');
    setEnabled(this.run, !playing.isStuck);
    setEnabled(this.step, !playing.isStuck);
    setEnabled(this.reset, !playing.isAtStart || running !== undefined);
    setText(this.generation, `Generation ${briefNumber(playing.generation)}`);
    setText(this.population, `Population ${briefNumber(playing.population)}`);
    setText(this.stuck, playing.isStuck ? STUCK : '');
    setAnimated(this.animate, running !== undefined && this.isInView);
    if (this.isInView) this.paint();
  }

  private paint(): void {
    const { canvas, figure } = this;
    // Measuring makes the browser lay the page out, so it is done only when the size may have changed.
    if (!this.inks || canvas.width === 0) {
      const scale = (canvas.clientWidth / figure.width) * devicePixelRatio;
      const [width, height] = [figure.width, figure.height].map((side) =>
        Math.min(MAX_CANVAS_SIDE, Math.round(side * scale)),
      );
      Object.assign(canvas, { width, height });
    }
    this.inks ??= readInks(canvas, figure);
    const context = canvas.getContext('2d');
    if (context && canvas.width > 0) paintFigure(context, figure, this.playing, this.inks);
  }
}
