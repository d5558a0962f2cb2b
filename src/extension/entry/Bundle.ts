/** Runs a file of `dist`, by its name without the ending, and gives its exports. Only the Node host can do so at once. */
export type LoadModule = (name: string) => unknown;

/** Code that is kept out of the entry point, and loaded when it is first needed. */
export class Bundle<Exports, Started = Exports> {
  private started?: Started;
  private loading?: Promise<Started>;

  constructor(
    private readonly loadModule: () => unknown,
    private readonly start: (exports: Exports) => Started,
  ) {}

  /** Undefined in the web host until `load` has resolved. The first call begins the loading there. */
  now(): Started | undefined {
    // Whoever needs the failure awaits `load`.
    this.load().catch(() => undefined);
    return this.started;
  }

  load(): Promise<Started> {
    return (this.loading ??= this.begin().catch((error: unknown) => {
      // The web host fetches the code, which may work the next time.
      this.loading = undefined;
      throw error;
    }));
  }

  private async begin(): Promise<Started> {
    const loaded = this.loadModule();
    return (this.started = this.start((loaded instanceof Promise ? await loaded : loaded) as Exports));
  }
}
