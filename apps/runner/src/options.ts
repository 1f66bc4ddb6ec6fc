import type { ClientOptions, Schemas } from "@forgeline/client";
import type { ActionSources } from "./actions/index.ts";
import { RunnerError } from "./errors.ts";

export type Job = Schemas["ClaimedJob"];

export interface RunnerOptions extends ActionSources {
  /** The server's address. */
  url: string;
  /** A registration token of an organization or a repository. */
  token: string;
  /** It replaces an idle runner of that name. By default the machine's name with a random ending. */
  name?: string | undefined;
  /** Each is `LABEL` or `LABEL=IMAGE`. By default those of the Ubuntu images. */
  labels?: string[] | undefined;
  /** One of the organization's runner groups. */
  group?: string | undefined;
  /** False runs steps on this machine. */
  container?: boolean | undefined;
  /** Take forks' jobs even without a container. */
  allowForks?: boolean | undefined;
  /** The server's address as a container reaches it. */
  containerUrl?: string | undefined;
  /** Holds the jobs' folders. Runners can share it. */
  workDir?: string | undefined;
  /** The act program. By default it is found on the PATH. */
  act?: string | undefined;
  /** A certificate authority in PEM that steps trust. By default that of `NODE_EXTRA_CA_CERTS`. */
  ca?: string | undefined;
  fetch?: ClientOptions["fetch"];
  /** Gets a line for each job that starts or ends, and for trouble. Never a job's log. */
  log?: ((line: string) => void) | undefined;
}

const ubuntu = (tag: string): string => `ghcr.io/catthehacker/ubuntu:act-${tag}`;
const defaultImages = new Map(["latest", "24.04", "22.04"].map((tag) => [`ubuntu-${tag}`, ubuntu(tag)]));

/** Each label with the image that it names, if any. */
export function labelsOf({ labels = [...defaultImages.keys()] }: RunnerOptions): Map<string, string | undefined> {
  return new Map(
    labels.map((text) => {
      const [, label, image] = /^([^=]+)(?:=([^\s=-][^\s=]*))?$/.exec(text) ?? [];
      if (!label) throw new RunnerError(`"${text}" is not a label. Write LABEL or LABEL=IMAGE.`);
      return [label, image];
    }),
  );
}

/** The image of the first label that the job asks for and that has one. The user's images come before ours. */
export function imageFor(job: Job, options: RunnerOptions): string {
  const chosen = new Map([...labelsOf(options)].map(([label, image]) => [label.toLowerCase(), image]));
  const asked = job.labels.map((label) => label.toLowerCase());
  const images = [chosen, defaultImages].flatMap((byLabel) => asked.map((label) => byLabel.get(label)));
  return images.find(Boolean) ?? ubuntu("latest");
}
