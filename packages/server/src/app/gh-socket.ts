import { createHash } from "node:crypto";
import { chmodSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { refuse, serverOptions, serveWithinLimits } from "../api/http/connection-limits.ts";
import { Refusal } from "../kernel/errors.ts";
import type { Forgeline } from "./forgeline.ts";
import { closerOf } from "./listen.ts";

export interface GhSocketOptions {
  /** The server's URL. Answers name it, as if the request had come to its port. */
  url: string;
  /** Where the socket goes, if its path is then short enough. */
  folder: string;
  closeGrace?: number;
}

export interface GhSocket {
  path: string;
  close(): Promise<void>;
}

/** The limit of macOS and the BSDs. Node would cut a longer path short. */
const maxPathBytes = 103;

/** The same at each start, so that a shell that was set up before a restart still finds it. */
function socketPath({ url, folder }: GhSocketOptions): string {
  const name = `${createHash("sha256")
    .update(`${resolve(folder)} ${url}`)
    .digest("hex")
    .slice(0, 12)}.sock`;
  const path = [resolve(folder, name), join(homedir(), ".cache", "forgeline", name)].find(
    (path) => Buffer.byteLength(path) <= maxPathBytes,
  );
  if (!path) throw new Error(`the path of a socket in ${folder} would be longer than ${maxPathBytes} bytes`);
  return path;
}

/** gh sends its token over the socket in the clear, so nobody else may reach it or put another in its place. */
function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const found = lstatSync(folder);
  if (!found.isDirectory() || found.uid !== process.getuid?.()) throw new Error(`${folder} is not this user's folder`);
  chmodSync(folder, 0o700);
}

/** gh sends the requests for every host here. Those for others are refused before their token is read. */
function onlyFor({ host, hostname, origin }: URL, answer: RequestListener): RequestListener {
  return (incoming, outgoing) => {
    const asked = incoming.headers.host?.toLowerCase();
    if ((asked !== host && asked !== hostname) || !incoming.url?.startsWith("/")) {
      const advice = 'For another host, set GH_HOST and GH_CONFIG_DIR="$FORGELINE_OWN_GH_CONFIG".';
      return refuse(outgoing, new Refusal(421, `With these settings gh reaches only ${origin}. ${advice}`));
    }
    incoming.url = origin + incoming.url;
    answer(incoming, outgoing);
  };
}

/**
 * gh speaks only HTTPS, and ignores a remote's port when it looks for its host. With its setting `http_unix_socket` it
 * needs neither, so the server also listens on a socket. Undefined if gh needs none, or cannot name the host without
 * a port, as with an IPv6 address.
 */
export async function openGhSocket(
  forgeline: Pick<Forgeline, "fetch" | "services">,
  options: GhSocketOptions,
): Promise<GhSocket | undefined> {
  const url = new URL(options.url);
  if (url.origin === `https://${url.hostname}` || url.hostname.includes(":")) return undefined;
  const { settings, logger } = forgeline.services;
  // No connection is passed on: a Host without the port would be taken for the sign of a proxy.
  const answer = getRequestListener((request) => forgeline.fetch(request), { overrideGlobalObjects: false });
  const server = createServer(serverOptions(settings.slow_clients));
  serveWithinLimits(server, settings.slow_clients, onlyFor(url, answer));
  const close = closerOf(server, options.closeGrace);
  try {
    const path = socketPath(options);
    makePrivateFolder(dirname(path));
    // A server that was killed leaves its socket.
    rmSync(path, { force: true });
    await new Promise<void>((listening, failed) => server.once("error", failed).listen(path, listening));
    return { path, close };
  } catch (error) {
    logger.warn("there is no socket for gh, which then needs TLS and GH_REPO", { cause: (error as Error).message });
    return undefined;
  }
}
