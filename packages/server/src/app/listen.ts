import { createServer } from "node:http";
import { createServer as createSecureServer, Server as SecureServer } from "node:https";
import { type AddressInfo, isIP, type Server, type Socket } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { type SlowClients, serverOptions, serveWithinLimits } from "../api/http/connection-limits.ts";
import type { KeyedCertificate } from "../platform/crypto/keyed-certificate.ts";
import { slowClientsSchema } from "../platform/settings.ts";
import { UserError } from "../platform/user-error.ts";
import type { Forgeline } from "./forgeline.ts";

export interface ListenOptions {
  host: string;
  port: number;
  /** Swaps the global `Request` and `Response` for lighter ones. Only for a process that does nothing else. */
  ownsProcess?: boolean;
  /** With it, the port speaks HTTPS alone. */
  certificate?: KeyedCertificate;
  /** The milliseconds that `close` gives the requests in flight. */
  closeGrace?: number;
  slowClients?: SlowClients;
}

export interface Listener {
  url: string;
  /** For the connections that follow. */
  replaceCertificate(certificate: KeyedCertificate): void;
  /** Lets the requests in flight finish. */
  close(): Promise<void>;
}

const closeGraceMilliseconds = 5000;

function hostOf({ address, family }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return "127.0.0.1";
  return family === "IPv6" ? `[${address}]` : address;
}

/** Call it before the server listens. The result gives the requests in flight `grace` milliseconds. */
export function closerOf(server: Server, grace = closeGraceMilliseconds): () => Promise<void> {
  // `closeAllConnections` would miss those that have not finished their TLS handshake.
  const sockets = new Set<Socket>();
  server.on("connection", (socket: Socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
  return async () => {
    const deadline = setTimeout(() => {
      for (const socket of sockets) socket.destroy();
    }, grace);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(deadline);
  };
}

export async function listen(
  forgeline: Pick<Forgeline, "fetch"> & Partial<Pick<Forgeline, "services">>,
  {
    host,
    port,
    ownsProcess = false,
    certificate,
    closeGrace,
    slowClients = slowClientsSchema.parse({}),
  }: ListenOptions,
): Promise<Listener> {
  const answer = getRequestListener(
    (request, { incoming }) => forgeline.fetch(request, () => incoming.socket.remoteAddress ?? "", incoming),
    { hostname: host, overrideGlobalObjects: ownsProcess },
  );
  const options = serverOptions(slowClients);
  const server = certificate ? createSecureServer({ ...options, ...certificate }) : createServer(options);
  serveWithinLimits(server, slowClients, answer);
  const close = closerOf(server, closeGrace);
  await new Promise<void>((resolve, reject) => {
    server.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "the port is in use. Choose another with --port." : message;
      reject(new UserError(`Cannot listen on ${host}:${port}: ${cause}`));
    });
    server.listen(port, host, resolve);
  });
  const bound = server.address() as AddressInfo;
  // A certificate is for the name that was given, not for the address behind it.
  const urlHost = certificate && host && !isIP(host) ? host : hostOf(bound);
  const url = `${certificate ? "https" : "http"}://${urlHost}:${bound.port}`;
  if (forgeline.services) forgeline.services.address.origin = url;
  return {
    url,
    replaceCertificate(renewed) {
      if (server instanceof SecureServer) server.setSecureContext(renewed);
    },
    close,
  };
}
