import { homedir } from "node:os";
import { delimiter, join } from "node:path";

/** The conda environment that holds the clients. */
export const clientsFolder: string = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "forgeline-clients");

/** Terraform's GitHub provider, laid out as a filesystem mirror. */
export const providerMirror: string = join(clientsFolder, "plugins");

/** A conda environment of its own, so that the other clients keep the Node that runs the tests. */
export const toolNodeFolder: string = join(clientsFolder, "node-24");

export const npmTools = {
  probot: "14.3.2",
  "semantic-release": "25.0.9",
  "release-please": "17.9.0",
  renovate: "44.121.2",
  "@actions/artifact": "6.3.1",
  "@actions/cache": "6.3.0",
} as const;

export type NpmTool = keyof typeof npmTools;

/** The folder whose `node_modules` holds a tool. */
export const toolFolder = (tool: NpmTool): string => join(clientsFolder, "npm", `${tool}-${npmTools[tool]}`);

/** `path` with a tool's commands and their Node in front. */
export const toolPath = (tool: NpmTool, path: string | undefined): string =>
  [join(toolFolder(tool), "node_modules", ".bin"), join(toolNodeFolder, "bin"), path].join(delimiter);
