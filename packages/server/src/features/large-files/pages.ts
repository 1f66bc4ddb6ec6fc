import type { Viewer } from "../../domain/access/viewer.ts";
import { NotFound } from "../../domain/errors.ts";
import type { Call } from "../../http/call.ts";
import { answerForFailure } from "../../http/failure.ts";
import { identify } from "../../http/identify.ts";
import type { Endpoint, Meter } from "../../http/rate-limit/meter.ts";
import { challenge, remotePath } from "../../http/remotes.ts";
import type { Page } from "../../http/router.ts";
import { answerBatch } from "./batch.ts";
import { download, upload } from "./transfer.ts";

type Serve = (call: Call, caller: Viewer) => Promise<Response>;

const lfsType = { "Content-Type": "application/vnd.git-lfs+json" };

function refuse(call: Call, error: unknown): Response {
  const { status, body, headers } = answerForFailure(call, error, call.services.logger);
  const asked = status === 401 && { "LFS-Authenticate": challenge["WWW-Authenticate"] };
  return new Response(body, { status, headers: { ...headers, ...asked, ...lfsType } });
}

/** Only a batch is counted, and without points, which would run out long before its own budget. */
function page(method: Page["method"], name: string, serve: Serve): Page {
  const rateLimit = { resource: "lfs", free: name !== "batch", points: 0, createsContent: false } as const;
  const endpoint: Endpoint = { id: "lfs", method, rateLimit };
  return {
    method,
    path: `${remotePath}/info/lfs/objects/${name}`,
    async serve(call) {
      const { limiter, store } = call.services;
      let meter: Meter | undefined;
      let response: Response;
      try {
        const caller = await identify(call, await store.version());
        meter = limiter.meter(call, caller.budget, endpoint);
        await meter.charge();
        response = await serve(call, caller);
      } catch (error) {
        response = refuse(call, error);
      }
      const headers = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };
      await meter?.settle(response.status);
      meter?.writeHeaders(headers);
      for (const [header, value] of Object.entries(headers)) response.headers.set(header, value);
      return response;
    },
  };
}

export const largeFilePages: Page[] = [
  page("post", "batch", async (call, caller) => Response.json(await answerBatch(call, caller), { headers: lfsType })),
  page("get", ":oid", download),
  page("put", ":oid", upload),
  {
    // Asked before each push. This status tells the client to go on without locks.
    method: "post",
    path: `${remotePath}/info/lfs/locks/verify`,
    serve: async (call) => refuse(call, new NotFound("This server has no file locks")),
  },
];
