import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const cli: string = fileURLToPath(new URL("../../../dist/cli.mjs", import.meta.url));
export const acmeSeed: string = fileURLToPath(new URL("../../../examples/acme.yaml", import.meta.url));

/** Replicas must share one. */
export const masterKey: string = Buffer.alloc(32, 7).toString("base64");

export interface Reply {
  status: number;
  headers: Headers;
  // biome-ignore lint/suspicious/noExplicitAny: a proof reads what it expects
  body: any;
}

export interface Server {
  url: string;
  pid: number;
  /** The end of its log. */
  log(): string;
  /** `line` is as in "GET /user". The token is by default the administrator's in acme.yaml. */
  send(line: string, body?: unknown, token?: string): Promise<Reply>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Runs the built program on loopback. `prefix` is a program to run it under, such as strace. */
export async function startServer(flags: string[], prefix: string[] = []): Promise<Server> {
  const [program = "", ...args] = [...prefix, process.execPath, cli, "serve", "--port", "0", ...flags];
  const child = spawn(program, args, { env: { PATH: process.env.PATH, FORGELINE_MASTER_KEY: masterKey } });
  const kill = (): void => void child.kill("SIGKILL");
  process.once("exit", kill);
  child.once("close", () => process.off("exit", kill));
  let log = "";
  child.stderr.on("data", (chunk) => (log = (log + chunk).slice(-20_000)));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      const announced = /listening on (\S+)/.exec(String(chunk))?.[1];
      if (announced) resolve(announced);
    });
    child.once("error", reject).once("close", () => reject(new Error(`The server ended: ${log}`)));
  });
  return {
    url,
    pid: child.pid ?? 0,
    log: () => log,
    async send(line, body, token = "ada-admin") {
      const [method, path] = line.split(" ");
      const response = await fetch(url + path, {
        method,
        headers: { Authorization: `Bearer ${token}` },
        body: body === undefined ? undefined : JSON.stringify(body),
        redirect: "manual",
      });
      const text = await response.text();
      const isJson = text !== "" && response.headers.get("content-type")?.includes("json");
      return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
    },
    async stop(signal = "SIGTERM") {
      if (child.kill(signal)) await once(child, "close");
    },
  };
}
