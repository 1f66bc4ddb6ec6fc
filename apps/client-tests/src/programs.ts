import { homedir } from "node:os";
import { join } from "node:path";

/** The conda environment that holds the clients. */
export const clientsFolder: string = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "forgeline-clients");

/** Terraform's GitHub provider, laid out as a filesystem mirror. */
export const providerMirror: string = join(clientsFolder, "plugins");
