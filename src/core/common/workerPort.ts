/** A thread at the other end of a message channel, on whatever platform. */
export interface WorkerLink<Outgoing> {
  send(message: Outgoing): void;
  end(): void;
}

export interface WorkerListener<Incoming> {
  receive(message: Incoming): void;
  /** The worker ended without being asked to. */
  died(reason: string): void;
}

export type StartWorker<Outgoing, Incoming> = (listener: WorkerListener<Incoming>) => WorkerLink<Outgoing>;
