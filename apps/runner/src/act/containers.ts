import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { RunnerError } from "../errors.ts";
import type { Job, RunnerOptions } from "../options.ts";
import { asMapping, evaluate, isMapping, type Mapping } from "./expressions.ts";
import { disarmedJson } from "./plain-text.ts";

export interface Containers {
  container: Mapping | undefined;
  services: Record<string, Mapping>;
}

/** An empty image means no container, so that a matrix can leave one out. */
function definitionOf(value: unknown): Mapping | undefined {
  const definition = isMapping(value) ? value : { image: value };
  return definition.image ? JSON.parse(disarmedJson(definition)) : undefined;
}

/** Only those that give a container nothing more of the machine. Each takes a value. */
const harmlessOption =
  /\s*(?:--(?:health-[a-z-]+|cpus|memory|shm-size|user|entrypoint|hostname|tmpfs)|-u)[= ]+(?:"[^"\\]*"|'[^']*'|[^\s"'\\]+)(?=\s|$)/gy;

function assertConfined({ options, volumes }: Mapping): void {
  const mounts = [volumes ?? []].flat().some((volume) => String(volume).includes(":"));
  const rest = String(options ?? "")
    .replace(harmlessOption, "")
    .trim();
  if (!mounts && rest === "") return;
  const what = mounts ? "mount a folder or a named volume" : `use the option ${rest.split(/[\s=]/, 1)[0]}`;
  throw new RunnerError(`A container of a fork's job may not ${what}.`);
}

export const needsContainer = (what: string): RunnerError =>
  new RunnerError(`The job uses ${what}, but this runner was started with --no-container.`);

/** The job's `container` and `services`, evaluated. It throws if this runner cannot or may not start them. */
export function containersOf(job: Job, options: RunnerOptions): Containers {
  const container = definitionOf(evaluate(job.container, job, '"container"'));
  const services = Object.entries(asMapping(evaluate(job.services, job, '"services"'))).flatMap(([name, value]) => {
    const service = definitionOf(value);
    return service ? [[name, service] as const] : [];
  });
  if (options.container === false) {
    const image = job.steps.find(({ definition }) => String(definition.uses).startsWith("docker://"));
    const need = (container && '"container"') || (services[0] && '"services"') || image?.definition.uses;
    if (need) throw needsContainer(String(need));
  }
  if (job.from_fork) for (const each of [container ?? {}, ...services.map(([, one]) => one)]) assertConfined(each);
  return { container, services: Object.fromEntries(services) };
}

/** A fork's containers stay off the machine's network, unless the user trusts forks with the machine. */
export const isApart = (job: Job, options: RunnerOptions): boolean =>
  job.from_fork && options.container !== false && !options.allowForks;

export const apartNote =
  "This job is from a fork, so it does not share the machine's network. It cannot reach a server that listens only on " +
  "Linux's loopback address, nor its services at localhost. The runner's --allow-forks lifts that.";

/** act mounts one volume as every job's tool cache, so one job could plant a tool for the next. This moves it aside. */
export const toolCacheAside = "act-toolcache:/var/lib/act-toolcache";

const machineName = "host.docker.internal";
export const machineOption = `--add-host=${machineName}:host-gateway`;

/**
 * The server's origin as the job's container reaches it. On Linux that container shares the machine's network, unless
 * it is kept `apart`, or act puts it on one with the job's services.
 */
export function originInContainer(
  { url, containerUrl }: RunnerOptions,
  { container, services }: Containers,
  apart: boolean,
  platform: string = process.platform,
): string {
  const address = new URL(containerUrl ?? url);
  const sharesNetwork = platform === "linux" && !apart && !(container && Object.keys(services).length > 0);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(address.hostname);
  if (!containerUrl && isLoopback && !sharesNetwork) address.hostname = machineName;
  return address.origin;
}

const labelOf = (id: string): string => `forgeline.job=${id}`;
export const labelOption = (id: string): string => `--label=${labelOf(id)}`;

/** Removes what an act that was killed has left: the job's containers, and the volumes that it names after them. */
export async function removeContainers(id: string): Promise<void> {
  const docker = (...args: string[]) => promisify(execFile)("docker", args, { timeout: 60_000 });
  const { stdout } = await docker("ps", "--all", `--filter=label=${labelOf(id)}`, "--format={{.Names}}");
  const names = stdout.split("\n").filter(Boolean);
  if (names.length === 0) return;
  await docker("rm", "--force", "--volumes", ...names);
  await docker("volume", "rm", "--force", ...names.flatMap((name) => [name, `${name}-env`]));
}
