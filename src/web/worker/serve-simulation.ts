import type { Space } from "../../space/space.ts";
import { serveRpc, type WorkerPort } from "../rpc/serve-rpc.ts";
import type { SendReport } from "./api/reports.ts";
import type { SimulationApi } from "./api/simulation-api.ts";
import { describeError } from "./describe-error.ts";
import { Dispatcher } from "./dispatcher.ts";
import { MainLoop } from "./main-loop.ts";
import { Reporter } from "./reporter.ts";
import { Workspace } from "./workspace.ts";

/** Builds everything that the app's worker holds, and answers the page on a port. */
export function serveSimulation(port: WorkerPort, space: Space): void {
  const send: SendReport = (report, transfer = []) => port.postMessage(report, { transfer });
  const workspace = new Workspace(space, send, () => loop.wake());
  const dispatcher = new Dispatcher(workspace);
  const reporter = new Reporter(workspace);
  const loop: MainLoop = new MainLoop(workspace, reporter);

  serveRpc<SimulationApi>(port, {
    async call(name, args, id): Promise<unknown> {
      const { session } = workspace;
      try {
        return await dispatcher.call(name, args);
      } finally {
        if (dispatcher.isCommand(name) || workspace.session !== session) loop.afterCommand(id);
        else loop.wake();
        // The page must know the new status by the time that it gets the reply.
        reporter.sendChanges();
      }
    },
    createJob: async (name, args) => loop.interleave(await dispatcher.createJob(name, args)),
    onMessage(message): void {
      if (message.kind === "view") loop.setView(message.view);
      else loop.afterFrameShown(message.spare);
    },
    describeError,
    holdsLock: true,
  });
}
