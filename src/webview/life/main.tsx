import '../../../media/styles/base.css';
import '../../../media/styles/life.css';
import '../../../media/styles/lifeDrawer.css';
import '../../../media/styles/lifeFindings.css';
import '../../../media/styles/lifeSketch.css';
import '../../../media/styles/lifeMarks.css';
import '../../../media/styles/lifeStates.css';
import '../../../media/styles/lifeBuilding.css';
import '../../../media/styles/lifeWatching.css';
import '../../../media/styles/lifeTeaching.css';
import { render } from 'preact';
import { openChannel } from '../channel';
import { GamePanel } from './GamePanel';
import { openPage } from './page';

render(<GamePanel page={openPage(openChannel())} />, document.body);
