import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Api, createApi } from "./api.ts";
import { cli, clientEnvironment } from "./environment.ts";
import { type Finished, type RunOptions, run } from "./run.ts";

export interface ServerOptions {
  /** The token that the clients and `api` use. */
  token?: string;
  limits?: "on" | "off";
  settings?: Record<string, unknown>;
  /** What is not implemented, and a client tries and does without: `METHOD /path`, or `GraphQL Type.field`. */
  expectedMisses?: (string | RegExp)[];
}

type LogEntry = { level: string; message: string } & Record<string, unknown>;

export interface Server {
  url: string;
  /** The data folder, for the commands that work beside a server. */
  data: string;
  /** The clients' HOME, and where `run` starts them. */
  home: string;
  env: NodeJS.ProcessEnv;
  run(program: string, args: string[], options?: RunOptions): Promise<Finished>;
  api: Api;
  /** The unimplemented routes and GraphQL fields that were asked for since the last call, other than the expected ones. */
  takeMisses(): string[];
  stop(): Promise<void>;
}

const endWithParent = new URL("end-with-parent.mjs", import.meta.url).href;
export const seed: string = fileURLToPath(new URL("../../../examples/acme.yaml", import.meta.url));

/** `setup.ts` checks these after each test, and stops them after each file. */
export const runningServers = new Set<Server>();

function readLog(file: string): LogEntry[] {
  const lines = readFileSync(file, "utf8").split("\n").slice(0, -1);
  return lines.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line));
}

function missesOf({ message, method, path, names }: LogEntry): string[] {
  if (message === "GraphQL field not implemented") return (names as string[]).map((name) => `GraphQL ${name}`);
  return message === "route not implemented" ? [`${method} ${path}`] : [];
}

/** Runs the built program on examples/acme.yaml: on loopback, with TLS and controls, in the github dialect. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { token = "ada-admin", limits = "off", settings, expectedMisses = [] } = options;
  const folder = mkdtempSync(join(tmpdir(), "forgeline-clients-"));
  const inFolder = (name: string): string => join(folder, name);
  const [data, home, logFile] = [inFolder("data"), inFolder("home"), inFolder("log")];
  mkdirSync(home);
  writeFileSync(inFolder("settings.json"), JSON.stringify({ log_level: "debug", ...settings }));
  const flags = ["--port", "0", "--tls", "--dialect", "github", "--limits", limits, "--data", data, "--seed", seed];
  flags.push("--controls", "--config", inFolder("settings.json"));
  // The log goes to a file: unlike a pipe, it has a request's lines by the time that the response arrives.
  const stderr = openSync(logFile, "a");
  const child = spawn(process.execPath, ["--import", endWithParent, cli, "serve", ...flags], {
    env: { PATH: process.env.PATH, SCRATCH_FOLDER: folder },
    stdio: ["pipe", "pipe", stderr],
  });
  closeSync(stderr);
  async function stop(): Promise<void> {
    if (child.kill("SIGKILL")) await once(child, "close");
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout?.on("data", (chunk) => {
        const announced = /listening on (\S+)/.exec(String(chunk))?.[1];
        if (announced) resolve(announced);
      });
      child.once("exit", () => reject(new Error(`The server ended: ${readFileSync(logFile, "utf8")}`)));
    });
    const env = await clientEnvironment(home, data, token);
    let linesChecked = 0;
    const server: Server = {
      url,
      data,
      home,
      env,
      run: (program, args, extra) => run(program, args, { cwd: home, ...extra, env: { ...env, ...extra?.env } }),
      api: createApi(url, readFileSync(join(data, "tls", "ca.pem")), token),
      takeMisses() {
        const entries = readLog(logFile).slice(linesChecked);
        linesChecked += entries.length;
        return entries
          .flatMap(missesOf)
          .filter((miss) => !expectedMisses.some((one) => (typeof one === "string" ? one === miss : one.test(miss))));
      },
      async stop() {
        runningServers.delete(server);
        await stop();
      },
    };
    runningServers.add(server);
    return server;
  } catch (error) {
    await stop();
    throw error;
  }
}
