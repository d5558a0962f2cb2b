import '../../../../media/styles/base.css';
import '../../../../media/styles/life.css';
import '../../../../media/styles/lifeSketch.css';
import '../../../../media/styles/soups.css';
import { render } from 'preact';
import { openChannel } from '../../channel';
import { SoupsPanel } from './SoupsPanel';
import { SoupsState } from './SoupsState';

render(<SoupsPanel soups={new SoupsState(openChannel())} />, document.body);
