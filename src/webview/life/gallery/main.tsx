import '../../../../media/styles/base.css';
import '../../../../media/styles/life.css';
import '../../../../media/styles/lifeSketch.css';
import '../../../../media/styles/gallery.css';
import { render } from 'preact';
import { openChannel } from '../../channel';
import { GalleryPanel } from './GalleryPanel';
import { GalleryState } from './GalleryState';

render(<GalleryPanel gallery={new GalleryState(openChannel())} />, document.body);
