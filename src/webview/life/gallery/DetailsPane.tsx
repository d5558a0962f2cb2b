import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { grouped } from '../../../core/common/words';
import type { Details } from '../../../core/life/gallery/cards';
import { Icon } from '../../Icon';
import { prefersStillness } from '../../system';
import { Button } from '../controls/Button';
import type { GalleryState } from './GalleryState';
import { SketchCanvas } from './SketchCanvas';

const FRAME_MS = 70;
const PREVIEW_SIDE = 256;

interface Props {
  readonly gallery: GalleryState;
  readonly details: Details;
}

interface PreviewProps extends Props {
  readonly runs: boolean;
  readonly onRun: (runs: boolean) => void;
}

function RunningPreview({ gallery, details: { revision, title, problem }, runs, onRun }: PreviewProps): JSX.Element {
  const latest = gallery.preview.value;
  const preview = latest?.revision === revision ? latest : undefined;
  const frame = preview?.frame;
  useEffect(() => {
    if (!runs || !frame) return;
    const timer = setTimeout(() => gallery.send({ type: 'advance', revision }), FRAME_MS);
    return () => clearTimeout(timer);
  }, [runs, frame]);

  const sketch = frame?.sketch ?? gallery.listing.value?.cards.find((card) => card.revision === revision)?.sketch;
  return (
    <>
      <div class="picture" role="img" aria-label={`Preview of ${title}`}>
        {problem ? <Icon name="warning" /> : <SketchCanvas sketch={sketch} side={PREVIEW_SIDE} />}
      </div>
      <div class="buttons">
        <Button label="Open" primary hint="Open on a board (Enter)" onPress={() => gallery.open()} />
        {!problem && !preview?.problem && (
          <Button
            label={runs ? 'Pause preview' : 'Run preview'}
            icon={runs ? 'debug-pause' : 'play'}
            compact
            onPress={() => onRun(!runs)}
          />
        )}
        {frame && <span class="aside generation">Generation {grouped(BigInt(frame.generation))}</span>}
      </div>
    </>
  );
}

function Facts({ gallery, details }: Props): JSX.Element {
  const { revision, title, path, problem, label, detail, size, population, rule, author, apgcode, comments } = details;
  const preview = gallery.preview.value;
  const fault = problem ?? (preview?.revision === revision ? preview.problem : undefined);
  const rows = { File: path, Rule: rule, Size: size && `${size}, ${population}`, Author: author, apgcode };
  return (
    <div class="facts" tabIndex={0} role="group" aria-label="About the pattern">
      <h2>{title}</h2>
      {fault && (
        <p>
          <Icon name="warning" /> {fault}
        </p>
      )}
      {label && (
        <p>
          <b>{label}.</b> {detail}
        </p>
      )}
      <dl>
        {Object.entries(rows).map(([name, value]) =>
          value ? (
            <div key={name}>
              <dt class="aside">{name}</dt>
              <dd>{value}</dd>
            </div>
          ) : null,
        )}
      </dl>
      {comments && <p class="comments aside">{comments}</p>}
    </div>
  );
}

export function DetailsPane({ gallery }: Pick<Props, 'gallery'>): JSX.Element {
  const details = gallery.details.value;
  const [choice, setChoice] = useState<boolean>();
  // It stays even when it is empty, so that the grid does not jump.
  return (
    <section class="details" aria-label="Selected pattern">
      {details && (
        <RunningPreview gallery={gallery} details={details} runs={choice ?? !prefersStillness()} onRun={setChoice} />
      )}
      {details && <Facts key={details.address} gallery={gallery} details={details} />}
    </section>
  );
}
