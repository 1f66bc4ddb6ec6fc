import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Forgeline } from "./forgeline.ts";
import { UserError } from "./platform/user-error.ts";

export interface ListenOptions {
  host: string;
  port: number;
  /** Swaps the global `Request` and `Response` for lighter ones. Only for a process that does nothing else. */
  ownsProcess?: boolean;
  /** The milliseconds that `close` gives the requests in flight. */
  closeGrace?: number;
}

export interface Listener {
  url: string;
  /** Lets the requests in flight finish. */
  close(): Promise<void>;
}

const closeGraceMilliseconds = 5000;
/** The URL counts as a header, and `affects` may name 1000 packages, which Node's 16 KiB would not hold. */
const maxHeaderSize = 256 * 1024;

function urlOf({ address, family, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://127.0.0.1:${port}`;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}

export async function listen(
  forgeline: Pick<Forgeline, "fetch">,
  { host, port, ownsProcess = false, closeGrace = closeGraceMilliseconds }: ListenOptions,
): Promise<Listener> {
  const server = createServer(
    { maxHeaderSize },
    getRequestListener((request, { incoming }) => forgeline.fetch(request, () => incoming.socket.remoteAddress ?? ""), {
      hostname: host,
      overrideGlobalObjects: ownsProcess,
    }),
  );
  await new Promise<void>((resolve, reject) => {
    server.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "the port is in use. Choose another with --port." : message;
      reject(new UserError(`Cannot listen on ${host}:${port}: ${cause}`));
    });
    server.listen(port, host, resolve);
  });
  return {
    url: urlOf(server.address() as AddressInfo),
    async close() {
      const deadline = setTimeout(() => server.closeAllConnections(), closeGrace);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(deadline);
    },
  };
}
