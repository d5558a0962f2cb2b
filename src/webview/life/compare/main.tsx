import '../../../../media/styles/base.css';
import '../../../../media/styles/life.css';
import '../../../../media/styles/lifeMarks.css';
import '../../../../media/styles/lifeComparison.css';
import { render } from 'preact';
import { openChannel } from '../../channel';
import { ComparisonPage } from './ComparisonPage';
import { ComparisonPanel } from './ComparisonPanel';
import { listenForKeys } from './input';

const page = new ComparisonPage(openChannel());
listenForKeys(page);
render(<ComparisonPanel page={page} />, document.body);
