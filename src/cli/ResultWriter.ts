import { formatPattern, titleOf } from '../api/format';
import { Pattern } from '../api/Pattern';
import { attempt } from '../core/common/errors';
import { encodeText } from '../core/life/formats/bytes/encoding';
import { gzip } from '../core/life/formats/bytes/gzip';
import { checkFileSize } from '../core/life/formats/limits';
import type { ImageRequest } from '../core/life/render/images/exportImage';
import { checkWritable, replaceFile } from '../node/replaceFile';
import { tidyIfInterrupted } from './interruption';
import { inOwnForm } from './ownForm';
import type { Feedback } from './report';
import { isImage, pathFor, type Target } from './target';
import type { Terminal } from './terminal';

/** Sends the generations of one run to where `--out` says. */
export class ResultWriter {
  /** Of a series that goes into one file, which is replaced whole or not at all. */
  private readonly waiting: Uint8Array[] = [];
  private waitingBytes = 0;
  private isFirst = true;
  private readonly said = new Set<string>();

  constructor(
    readonly target: Target,
    private readonly terminal: Terminal,
    private readonly feedback: Feedback,
  ) {}

  get title(): string {
    const { format } = this.target;
    return isImage(format) ? format.toUpperCase() : titleOf(format);
  }

  /** Better to hear of a file that cannot be written before a long run than after. */
  async check(generation: bigint): Promise<void> {
    const path = pathFor(this.target, generation);
    if (path !== '-') await attempt(`write ${path}`, () => checkWritable(path));
  }

  /** Once, though a series may give cause at each generation. */
  warn(sentence: string): void {
    const kind = sentence.replace(/\d+/g, '');
    if (!this.said.has(kind)) this.feedback.warn(sentence);
    this.said.add(kind);
  }

  /** Returns the lines that tell of a file. `animation` is what a GIF needs beyond its first frame. */
  async add(pattern: Pattern, isLast: boolean, animation?: Partial<ImageRequest>): Promise<string[]> {
    const { target, waiting } = this;
    const bytes = await this.encoded(pattern, animation);
    this.isFirst = target.isNumbered;
    if (target.path === '-') return (this.terminal.output(bytes), []);
    waiting.push(bytes);
    checkFileSize((this.waitingBytes += bytes.length), 'the file would be');
    if (!isLast && !target.isNumbered) return [];

    const whole = waiting.length === 1 ? bytes : Buffer.concat(waiting);
    this.waitingBytes = waiting.length = 0;
    const [path, packed] = [
      pathFor(target, pattern.generation),
      target.gzip && !target.keepsForm ? gzip(whole) : whole,
    ];
    await attempt(`write ${path}`, () => tidyIfInterrupted((signal) => replaceFile(path, packed, { signal })));
    if (target.keepsForm) return [`written to ${path} in its own form`];
    return [`written to ${path} as ${target.format === 'grid' ? 'a grid' : this.title}`];
  }

  private async encoded(pattern: Pattern, animation?: Partial<ImageRequest>): Promise<Uint8Array> {
    const { format, path, keepsForm } = this.target;
    if (keepsForm) return inOwnForm(path, Pattern.contentsOf(pattern), (sentence) => this.warn(sentence));
    if (!isImage(format)) {
      const text = formatPattern(pattern, format, { onNotice: (sentence) => this.warn(sentence) });
      return encodeText(this.isFirst ? text : `\n${text}`);
    }
    // Pictures are loaded only when asked for, so that other runs do not wait for them.
    const { renderImage } = await import('./pictures');
    return renderImage(Pattern.contentsOf(pattern), { ...animation, format }, (fraction) =>
      this.feedback.progress(() => `${Math.floor(fraction * 100)}% drawn`),
    );
  }
}
