import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** Where `npm run bench:install` puts the peers, which are no dependencies of the project. */
export const peersFolder: string = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "forgeline-bench");

/** The last Prism that runs on Node 20. */
export const npmPeers = { emulate: "0.12.2", "@stoplight/prism-cli": "5.14.2" } as const;
export const condaPeer = "gitea=1.25";

export const npmFolder: string = join(peersFolder, "npm");
export const peerFiles = {
  emulate: join(npmFolder, "node_modules/emulate/dist/api.js"),
  prism: join(npmFolder, "node_modules/@stoplight/prism-cli/dist/index.js"),
  gitea: join(peersFolder, "bin/gitea"),
};

export const missingPeer = (name: keyof typeof peerFiles) => (): string | undefined =>
  existsSync(peerFiles[name]) ? undefined : "not installed: run `npm run bench:install`";
