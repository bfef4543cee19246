// Keeps a game's calls in IndexedDB until the server has them. Every tab and link of it shares them.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export interface Call {
  path: string;
  query: string;
  body: { release: number; key?: string; round?: number; name?: string };
  /** When it happened, by the device's clock. */
  at: number;
  /** How often the server has been reached, and has failed to take it. */
  failures?: number;
  /** Why the server turned it down. Such a call is kept for staff to see, and is not sent. */
  refusal?: string;
}

/** Ids rise, and so give the order in which the calls happened. */
export type Queued = Call & { id: number };

interface Schema extends DBSchema {
  calls: { key: number; value: Call };
}

export class Queue {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(private game: string) {}

  /** Resolves once the call is on the disk, so that not even a flat battery loses it. */
  async add(call: Call): Promise<Queued> {
    const writing = (await this.open()).transaction("calls", "readwrite", { durability: "strict" });
    const [id] = await Promise.all([writing.store.add(call), writing.done]);
    return { ...call, id };
  }

  async all(): Promise<Queued[]> {
    return (await this.open()).getAll("calls") as Promise<Queued[]>;
  }

  /** Changes a call, unless another tab has delivered it meanwhile. */
  async change(id: number, changes: Partial<Call>): Promise<void> {
    const { store, done } = (await this.open()).transaction("calls", "readwrite");
    const call = await store.get(id);
    await Promise.all([call && store.put({ ...call, ...changes }), done]);
  }

  async remove(id: number): Promise<void> {
    await (await this.open()).delete("calls", id);
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    this.connection ??= openDB<Schema>(`pairplay-kiosk:${this.game}`, 1, {
      upgrade: (database) =>
        database.createObjectStore("calls", { keyPath: "id", autoIncrement: true }),
      // Safari closes the connection of a page that has slept.
      terminated: () => {
        this.connection = undefined;
      },
    });
    return this.connection;
  }
}
