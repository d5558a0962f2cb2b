// The Life page's real input code, joined to a real session. The browser is faked: a test makes the events.
import { signal } from '@preact/signals';
import { parse } from 'valibot';
import type { Pattern } from '../../src/core/life/pattern/pattern';
import { toHost } from '../../src/core/life/session/protocol/messages';
import { toWire } from '../../src/core/life/session/protocol/wire';
import { boxOf } from '../../src/webview/life/canvas/camera';
import { ViewState } from '../../src/webview/life/canvas/ViewState';
import { Host } from '../../src/webview/life/Host';
import { InputState } from '../../src/webview/life/input/InputState';
import { boardKeys } from '../../src/webview/life/input/keys';
import { followPointer } from '../../src/webview/life/input/pointer';
import { intentOf } from '../../src/webview/life/input/shortcuts';
import { followWheel } from '../../src/webview/life/input/wheel';
import type { Page } from '../../src/webview/life/page';
import { Display } from '../../src/webview/life/watch/Display';
import { Follow } from '../../src/webview/life/watch/Follow';
import type { Points } from './reference';
import { rect, TestSession } from './TestSession';

const browser = { userAgent: '' };
const GLOBALS = { navigator: browser, devicePixelRatio: 1, requestAnimationFrame: () => 0, getSelection: () => null };

/** Call in a `describe`, to give its tests the few globals of a browser that the input code reads. */
export function fakeBrowser(): void {
  const originals = Object.keys(GLOBALS).map(
    (name) => [name, Object.getOwnPropertyDescriptor(globalThis, name)] as const,
  );
  beforeEach(() => {
    browser.userAgent = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64)';
    for (const [name, value] of Object.entries(GLOBALS))
      Object.defineProperty(globalThis, name, { value, configurable: true });
  });
  afterEach(() => {
    for (const [name, original] of originals) {
      if (original) Object.defineProperty(globalThis, name, original);
      else Reflect.deleteProperty(globalThis, name);
    }
  });
}

export function switchToMac(): void {
  browser.userAgent = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)';
}

export interface Place {
  readonly clientX: number;
  readonly clientY: number;
}

const MOUSE = { pointerId: 1, pointerType: 'mouse', button: 0, detail: 1 };

export class TestPage {
  readonly page: Page;
  /** The time stamp of the next event. */
  now = 1000;
  private readonly listeners = new Map<string, (event: object) => void>();
  private readonly onKey: (event: KeyboardEvent) => void;
  private deliver: (message: unknown) => void = () => {};
  private delivered = 0;

  /** The plain board fills the stage, at 30 pixels a square. */
  private constructor(readonly test: TestSession) {
    const channel = {
      // Parsing throws for a message that the shell would drop.
      send: (message: unknown) => void test.session.handle(parse(toHost, message)),
      listen: (receive: (message: unknown) => void) => ((this.deliver = receive), () => {}),
      stored: () => undefined,
      store: () => {},
    };
    const host = new Host(channel, (request) => request.type === 'fit' && view.fit(request.area, request.initial));
    const view: ViewState = new ViewState(host, undefined);
    view.stage.value = { width: 600, height: 600, ratio: 1 };
    const input = new InputState(host, view);
    this.page = {
      host,
      view,
      follow: new Follow(host, view, undefined),
      display: new Display(host),
      input,
      drawerOpen: signal(false),
      tab: signal('Board'),
      explain: signal(false),
      patternQuery: signal(''),
    };
    const stage = {
      addEventListener: (type: string, listener: (event: object) => void) => this.listeners.set(type, listener),
      getBoundingClientRect: () => ({ left: 0, top: 0 }),
      setPointerCapture: () => {},
      querySelector: () => null,
    } as unknown as HTMLElement;
    for (const follow of [followPointer, followWheel]) follow(stage, this.page, new AbortController().signal);
    this.onKey = boardKeys(this.page);
  }

  static async of(points: Points = [], more: Partial<Pattern> = {}): Promise<TestPage> {
    const page = new TestPage(await TestSession.of(points, more));
    await page.do();
    return page;
  }

  /** Lets the host finish its work and these intents, and the page hear of it all. */
  async do(...intents: Parameters<TestSession['do']>): Promise<void> {
    await this.test.do(...intents);
    while (this.delivered < this.test.messages.length) this.deliver(toWire(this.test.messages[this.delivered++]));
  }

  /** The middle of a square. */
  at(column: number, row: number): Place {
    const { x, y, width, height } = boxOf(this.page.view.camera.value, rect(column, row, 1, 1));
    return { clientX: x + width / 2, clientY: y + height / 2 };
  }

  fire(type: string, ...fields: object[]): void {
    this.listeners.get(type)?.(Object.assign({ ...MOUSE, timeStamp: this.now, preventDefault() {} }, ...fields));
  }

  click(place: Place, fields: Partial<PointerEvent> = {}): Promise<void> {
    for (const type of ['pointerdown', 'mousedown', 'pointerup', 'lostpointercapture']) this.fire(type, place, fields);
    return this.do();
  }

  /** Starts a new movement of a wheel or a trackpad, in the middle of the stage. */
  wheel(fields: object): void {
    this.now += 1000;
    this.fire('wheel', { clientX: 300, clientY: 300, deltaX: 0, deltaMode: 0, DOM_DELTA_PIXEL: 0 }, fields);
  }

  /** On the board, from where the event bubbles to the page's shortcuts. */
  key(key: string, fields: Partial<KeyboardEvent> = {}): Promise<void> {
    const event = { key, code: '', timeStamp: this.now, preventDefault() {}, ...fields } as KeyboardEvent;
    this.onKey(event);
    const intent = intentOf(event, this.page.host);
    if (intent) this.page.host.send(intent);
    return this.do();
  }
}
