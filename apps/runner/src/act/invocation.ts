// How act is started for one job. act takes settings from its working folder and from HOME, so both are new and empty.
// The workspace is a third folder, which act makes after it has read them.

import { userInfo } from "node:os";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { rootCertificates } from "node:tls";
import { imageFor, type Job, type RunnerOptions } from "../options.ts";
import { jobVariable } from "../processes.ts";
import type { JobFolder } from "../work-folder.ts";
import {
  type Containers,
  isApart,
  labelOption,
  machineOption,
  originInContainer,
  toolCacheAside,
} from "./containers.ts";
import { asMapping, type Mapping, mapValues } from "./expressions.ts";
import { disarm, disarmedJson } from "./plain-text.ts";
import { platform, textOf, workflowFor } from "./workflow-file.ts";
import { wrapperFolder, wrappersFor } from "./wrappers.ts";
import { yamlOf } from "./yaml.ts";

type Variables = Record<string, string>;

export interface Invocation {
  args: string[];
  /** Without a container, every step inherits it. */
  env: Variables;
  cwd: string;
  /** To make and to write first, by their full paths. */
  folders: string[];
  files: Variables;
  scripts: Variables;
}

const inherited = (names: string[]): Variables =>
  Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));

const trusting = (file: string): Variables => ({
  NODE_EXTRA_CA_CERTS: file,
  SSL_CERT_FILE: file,
  GIT_SSL_CAINFO: file,
  CURL_CA_BUNDLE: file,
});

function githubVariables({ event: _, repositoryUrl: __, secret_source: ___, ...github }: Mapping): Variables {
  const named = Object.entries(github).map(([key, value]) => [`GITHUB_${key.toUpperCase()}`, textOf(value)]);
  // act takes the commit from SHA_REF.
  return { ...Object.fromEntries(named), SHA_REF: textOf(github.sha) };
}

/** The job with the server's addresses moved from one origin to another. */
function movedTo(origin: string, from: string, job: Job): Job {
  const move = (value: unknown): string => {
    const text = String(value);
    return `${text}/`.startsWith(`${from}/`) ? origin + text.slice(from.length) : text;
  };
  const github = { ...asMapping(job.contexts.github) };
  for (const key of ["server_url", "api_url", "graphql_url"]) github[key] = move(github[key]);
  return { ...job, contexts: { ...job.contexts, github }, service_env: mapValues(job.service_env, move) };
}

interface Placement {
  job: Job;
  containers: Containers;
  args: string[];
  actEnv: Variables;
  stepEnv: Variables;
  scripts?: Variables;
}

function onMachine(job: Job, containers: Containers, folder: JobFolder, caFile: string | undefined): Placement {
  return {
    job,
    containers,
    args: [`--platform=${platform}=-self-hosted`],
    // act would look for an engine, and run a Docker action with it. Steps get the default back.
    actEnv: {
      DOCKER_HOST: `unix://${join(folder.path, "no-container.sock")}`,
      USER: userInfo().username,
      PATH: wrapperFolder(folder) + delimiter + searchPath(),
    },
    scripts: wrappersFor(folder, searchPath()),
    stepEnv: { DOCKER_HOST: "", ...(caFile && trusting(caFile)) },
  };
}

function inContainer(
  job: Job,
  containers: Containers,
  folder: JobFolder,
  caFile: string | undefined,
  options: RunnerOptions,
): Placement {
  const apart = isApart(job, options);
  const [from, origin] = [new URL(options.url).origin, originInContainer(options, containers, apart)];
  const mountedCa = "/etc/forgeline-ca.pem";
  const own = [labelOption(folder.id)];
  if (origin !== from) own.push(machineOption);
  if (caFile) own.push(JSON.stringify(`--volume=${caFile}:${mountedCa}:ro`));
  const withOptions = (definition: Mapping, added: string[]): Mapping => ({
    ...definition,
    options: [...added, textOf(definition.options)].join(" ").trim(),
  });
  return {
    job: movedTo(origin, from, job),
    containers: {
      // Without an image of its own, it has the label's.
      container: {
        ...withOptions(containers.container ?? {}, own),
        volumes: [toolCacheAside, containers.container?.volumes ?? []].flat(),
      },
      services: mapValues(containers.services, (service) => withOptions(asMapping(service), [labelOption(folder.id)])),
    },
    args: [
      `--platform=${platform}=${imageFor(job, options)}`,
      `--container-options=${own.join(" ")}`,
      ...(apart ? ["--network=bridge"] : []),
      "--pull=false",
      "--rm",
    ],
    actEnv: inherited(["DOCKER_HOST", "DOCKER_CERT_PATH", "DOCKER_TLS_VERIFY", "XDG_RUNTIME_DIR"]),
    // Any user of any image can write there.
    stepEnv: { RUNNER_TOOL_CACHE: "/tmp/tool-cache", ...(caFile && trusting(mountedCa)) },
  };
}

/** JavaScript actions need a Node, so the runner's own comes last. */
const searchPath = (): string =>
  [...(process.env.PATH ?? "").split(delimiter).filter(isAbsolute), dirname(process.execPath)].join(delimiter);

export function invocationFor(claimed: Job, wanted: Containers, folder: JobFolder, options: RunnerOptions): Invocation {
  const at = (name: string): string => join(folder.path, name);
  const caFile = options.ca && at("ca.pem");
  const place = options.container === false ? onMachine : inContainer;
  const { job, containers, args, actEnv, stepEnv, scripts = {} } = place(claimed, wanted, folder, caFile, options);
  const github = asMapping(job.contexts.github);
  const runner = { name: options.name ?? "", environment: "self-hosted" };
  const variables = {
    ...githubVariables(github),
    RUNNER_NAME: runner.name,
    RUNNER_ENVIRONMENT: runner.environment,
    // act gives a step a terminal, at which a pager would wait for a key.
    TERM: "dumb",
    PAGER: "cat",
    ...stepEnv,
    ...job.service_env,
  };
  const plain = (mapping: Variables): string => yamlOf(mapValues(mapping, (value) => disarm(String(value))));
  return {
    args: [
      textOf(github.event_name),
      `--workflows=${at("job.yml")}`,
      `--eventpath=${at("event.json")}`,
      `--env-file=${at("env.yml")}`,
      `--var-file=${at("vars.yml")}`,
      `--secret-file=${at("secrets.yml")}`,
      `--actor=${disarm(textOf(github.actor))}`,
      `--action-cache-path=${at("act")}`,
      "--json",
      // The server masks the log, and has to see a value whole to do so.
      "--insecure-secrets",
      "--no-cache-server",
      "--cache-server-addr=127.0.0.1",
      "--artifact-server-addr=127.0.0.1",
      "--container-daemon-socket=-",
      ...args,
    ],
    env: {
      ...inherited(["LANG", "TZ"]),
      PATH: searchPath(),
      ...actEnv,
      HOME: at("home"),
      TMPDIR: at("tmp"),
      ACT_DISABLE_VERSION_CHECK: "1",
      [jobVariable]: folder.id,
    },
    cwd: at("work"),
    folders: [at("work"), at("home"), at("tmp"), wrapperFolder(folder)],
    scripts,
    files: {
      [at("job.yml")]: yamlOf(workflowFor(job, folder.id, runner, containers)),
      [at("event.json")]: disarmedJson(github.event ?? {}),
      [at("env.yml")]: plain(variables),
      [at("vars.yml")]: plain(job.variables),
      [at("secrets.yml")]: yamlOf({ ...job.secrets, GITHUB_TOKEN: job.token }),
      ...(caFile && { [caFile]: [...rootCertificates, options.ca].join("\n") }),
    },
  };
}
