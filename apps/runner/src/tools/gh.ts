// What gh needs to reach the server from a step that was written for github.com.

import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer, request as httpRequest, type RequestListener } from "node:http";
import { request as httpsRequest } from "node:https";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream";
import { rootCertificates } from "node:tls";
import type { RunnerOptions } from "../options.ts";
import type { JobFolder } from "../work-folder.ts";

type Variables = Record<string, unknown>;

/** Without a host, gh would send the job's token to GitHub. It would also take act's terminal for a person's. */
export const ghDefaults = ({ host }: URL): Variables => ({
  GH_HOST: host,
  GH_PROMPT_DISABLED: "1",
  GH_SPINNER_DISABLED: "1",
});

/** For any host but GitHub's, gh reads its token from another variable. */
export function withGhToken(env: Variables): Variables {
  const token = env.GH_TOKEN ?? env.GITHUB_TOKEN;
  return token === undefined ? env : { GH_ENTERPRISE_TOKEN: token, ...env };
}

/** gh sends the requests for every host here. Only those for the server are passed on. */
function forwardTo(server: URL, ca: string | undefined): RequestListener {
  const request = server.protocol === "https:" ? httpsRequest : httpRequest;
  return (incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    function refuse(status: number, message: string): void {
      if (outgoing.headersSent) outgoing.destroy();
      else outgoing.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify({ message }));
    }
    if ((headers.host !== server.host && headers.host !== server.hostname) || !path?.startsWith("/")) {
      return refuse(421, `In a job gh reaches only ${server.origin}. For another host, set GH_HOST and GH_CONFIG_DIR.`);
    }
    const trusted = ca === undefined ? undefined : [...rootCertificates, ca];
    const sent = request(
      server,
      { method, path, headers: { ...headers, host: server.host }, ca: trusted },
      (answer) => {
        pipeline(answer, outgoing.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
      },
    );
    incoming.pipe(sent).on("error", (error) => refuse(502, `The server did not answer: ${error.message}`));
    outgoing.on("close", () => outgoing.writableFinished || sent.destroy());
  };
}

/**
 * gh speaks only HTTPS, and ignores a remote's port when it looks for its host. With its setting `http_unix_socket` it
 * needs neither, so a job on the machine gets a socket that leads to the server. Gives the variables for that.
 */
export async function openGhSocket(
  folder: JobFolder,
  { url, ca, container }: RunnerOptions,
): Promise<{ env: Variables; close(): Promise<void> } | undefined> {
  const server = new URL(url);
  if (container !== false || server.origin === `https://${server.hostname}` || server.hostname.includes(":")) {
    return undefined;
  }
  // A runner has one job at a time, and the path of its own folder is known to be short enough.
  const [path, settings] = [join(dirname(folder.path), "gh"), join(folder.path, "gh")];
  await mkdir(settings);
  // JSON is YAML too.
  await writeFile(join(settings, "config.yml"), JSON.stringify({ version: "1", http_unix_socket: path }));
  const socket = createServer({ requestTimeout: 0 }, forwardTo(server, ca)).listen(path);
  await once(socket, "listening");
  return {
    env: { GH_HOST: server.hostname, GH_CONFIG_DIR: settings },
    async close() {
      socket.close().closeAllConnections();
      await once(socket, "close");
    },
  };
}
