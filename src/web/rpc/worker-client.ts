import { type BirpcReturn, createBirpc } from "birpc";
import type { WorkOptions } from "../../platform/work.ts";
import {
  type ArgumentsOf,
  BIRPC_OPTIONS,
  isRpcEnvelope,
  type PageFunctions,
  type RemoteError,
  type ResultOf,
  type RpcEnvelope,
  type WorkerApi,
  type WorkerFunctions,
} from "./protocol.ts";

/** Rejects the calls and jobs that a worker had not answered when it died. */
export class WorkerCrashError extends Error {}

export interface WorkerClientOptions<Api extends WorkerApi> {
  createWorker(): Worker;
  /** The message of each `WorkerCrashError`. */
  readonly crashMessage: string;
  onReport?(report: Api["report"]): void;
  /** Called whenever anything arrives from the worker. */
  onActivity?(): void;
  /** Called when the worker has died, before its unanswered calls are seen to fail. */
  onCrash?(): void;
}

interface Connection {
  readonly worker: Worker;
  readonly rpc: BirpcReturn<WorkerFunctions, PageFunctions, false>;
}

function toError(failure: unknown): Error {
  return failure instanceof Error ? failure : new Error((failure as RemoteError).message);
}

/**
 * The page's end of the RPC that protocol.ts describes. A call or a job starts the worker if none is
 * running, whether for the first time or after a crash.
 */
export class WorkerClient<Api extends WorkerApi> {
  /** The id of the last call or job sent. Ids keep rising across restarts. */
  lastRequestId = 0;

  private connection: Connection | undefined;
  private readonly progressListeners = new Map<number, (progress: Api["progress"]) => void>();

  constructor(private readonly options: WorkerClientOptions<Api>) {}

  get isRunning(): boolean {
    return this.connection !== undefined;
  }

  start(): void {
    this.connect();
  }

  async call<Name extends keyof Api["calls"]>(
    name: Name,
    ...args: ArgumentsOf<Api["calls"][Name]>
  ): Promise<ResultOf<Api["calls"][Name]>> {
    const id = ++this.lastRequestId;
    try {
      const result = await this.connect().rpc.$call("call", id, name, args);
      return result as ResultOf<Api["calls"][Name]>;
    } catch (failure) {
      throw toError(failure);
    }
  }

  /** Runs a job. If it is aborted, this rejects with the signal's reason. */
  async runJob<Name extends keyof Api["jobs"]>(
    { signal, onProgress }: WorkOptions<Api["progress"]>,
    name: Name,
    ...args: ArgumentsOf<Api["jobs"][Name]>
  ): Promise<ResultOf<Api["jobs"][Name]>> {
    signal?.throwIfAborted();
    const { rpc } = this.connect();
    const id = ++this.lastRequestId;
    const abort = (): void => {
      this.progressListeners.delete(id);
      // Only a crash can fail this, and a crash ends the job too.
      rpc.$call("abortJob", id).catch(() => undefined);
    };
    if (onProgress) this.progressListeners.set(id, onProgress);
    signal?.addEventListener("abort", abort);
    const [outcome] = await Promise.allSettled([rpc.$call("runJob", id, name, args)]);
    signal?.removeEventListener("abort", abort);
    this.progressListeners.delete(id);
    signal?.throwIfAborted();
    if (outcome.status === "rejected") throw toError(outcome.reason);
    return outcome.value as ResultOf<Api["jobs"][Name]>;
  }

  /** Posts a message. It is dropped if no worker is running. */
  send(message: Api["message"], transfer: Transferable[] = []): void {
    this.connection?.worker.postMessage(message, transfer);
  }

  /** Ends the worker, with the same effects as a crash. */
  terminate(): void {
    const { connection, options } = this;
    if (!connection) return;
    this.connection = undefined;
    connection.worker.terminate();
    connection.rpc.$close(new WorkerCrashError(options.crashMessage));
    options.onCrash?.();
  }

  private connect(): Connection {
    if (this.connection) return this.connection;
    const worker = this.options.createWorker();
    const isCurrent = (): boolean => worker === this.connection?.worker;
    const onDeath = (): void => {
      if (isCurrent()) this.terminate();
    };
    const functions: PageFunctions = {
      reportProgress: (jobId, progress) => this.progressListeners.get(jobId)?.(progress),
      // A worker that the browser ends fires no event, but its lock is released.
      watchLock: (name) => void navigator.locks.request(name, onDeath),
    };
    const rpc = createBirpc<WorkerFunctions, PageFunctions, false>(functions, {
      ...BIRPC_OPTIONS,
      post: (packet) => worker.postMessage({ kind: "rpc", packet } satisfies RpcEnvelope),
      on: (receive) =>
        worker.addEventListener(
          "message",
          ({ data }: MessageEvent<Api["report"] | RpcEnvelope>) => {
            if (!isCurrent()) return;
            this.options.onActivity?.();
            if (isRpcEnvelope(data)) receive(data.packet);
            else this.options.onReport?.(data);
          },
        ),
    });
    worker.addEventListener("error", onDeath);
    this.connection = { worker, rpc };
    return this.connection;
  }
}
