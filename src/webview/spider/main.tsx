import '../../../media/styles/base.css';
import '../../../media/styles/spider.css';
import '../../../media/styles/spiderBoard.css';
import '../../../media/styles/spiderDrawer.css';
import '../../../media/styles/spiderPlayers.css';
import '../../../media/styles/spiderStudy.css';
import { render } from 'preact';
import type { ToHost, ToPage } from '../../core/spider/protocol';
import { openChannel } from '../channel';
import { GamePanel } from './GamePanel';
import { dropStrayPresses } from './strayPresses';

dropStrayPresses();
const channel = openChannel<ToHost, ToPage>();
channel.listen(({ view }) => render(<GamePanel view={view} channel={channel} />, document.body));
channel.send({ type: 'ready' });
