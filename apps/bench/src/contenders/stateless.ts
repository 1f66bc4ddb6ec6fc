import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { namesIn } from "../answers.ts";
import type { Contender, Prepared, Samples } from "../contender.ts";
import { missingPeer, peerFiles } from "../peers.ts";
import { launch } from "../processes.ts";
import { type Kind, kinds } from "../workloads.ts";

const sampleRoutes: Record<Kind, [method: "get" | "patch" | "post", path: string]> = {
  repository: ["get", "/repos/{owner}/{repo}"],
  repositories: ["get", "/users/{login}/repos"],
  users: ["get", "/users"],
  edit: ["patch", "/repos/{owner}/{repo}"],
  issue: ["post", "/repos/{owner}/{repo}/issues"],
};

/** Whatever was asked, these servers must answer with the sample. */
function answeringWith(samples: Samples, command: (port: number) => string[]): Prepared {
  const names = new Map(kinds.map((kind) => [kind, namesIn(kind, JSON.parse(samples[kind].text))]));
  return {
    launch: async () => [await launch(command)],
    adapt: (step) => ({ ...step, expected: names.get(step.kind) ?? [], constant: true }),
  };
}

export const floor: Contender = {
  title: "Hono, constant bytes",
  missing: () => undefined,
  async prepare({ folder, samples }) {
    const [file, answers] = [join(folder, "routes.json"), await samples()];
    await writeFile(file, JSON.stringify(kinds.map((kind) => [...sampleRoutes[kind], answers[kind]])));
    const server = fileURLToPath(new URL("floor-server.mjs", import.meta.url));
    return answeringWith(answers, (port) => [process.execPath, server, `${port}`, file]);
  },
};

/** Only the five operations, and no schemas: Prism at its fastest. */
function describe(samples: Samples): object {
  const paths: Record<string, object> = {};
  for (const kind of kinds) {
    const [method, path] = sampleRoutes[kind];
    const { status, text } = samples[kind];
    const response = { description: kind, content: { "application/json": { example: JSON.parse(text) } } };
    const requestBody = method === "get" ? undefined : { content: { "application/json": {} } };
    paths[path] = { ...paths[path], [method]: { requestBody, responses: { [status]: response } } };
  }
  return { openapi: "3.0.3", info: { title: "samples", version: "1" }, paths };
}

export const prism: Contender = {
  title: "Prism",
  missing: missingPeer("prism"),
  async prepare({ folder, samples }) {
    const [file, answers] = [join(folder, "openapi.json"), await samples()];
    await writeFile(file, JSON.stringify(describe(answers)));
    const flags = ["--verboseLevel", "silent", "--multiprocess=false", file];
    return answeringWith(answers, (port) => [process.execPath, peerFiles.prism, "mock", "--port", `${port}`, ...flags]);
  },
};
