import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cli, limits } from "../contenders/forgeline.ts";
import { createGiteaAdmin, giteaPassword, launchGitea } from "../contenders/gitea-data.ts";
import { missingPeer } from "../peers.ts";
import { type Launched, launch } from "../processes.ts";
import { git } from "./client.ts";

// Each server starts with the user `bench`, the empty private repositories `bench/project` and `bench/tiny`, and the
// organizations that fork the first. The user `colleague` may push to both repositories.

export const forkOwners = ["first-fork", "second-fork"] as const;
const repositories = ["project", "tiny"];

/** A server whose data is in place. */
export interface Installed {
  launch(): Promise<Launched>;
  token: string;
  colleagueToken?: string;
  /** The path under which it has GitHub's API, if it does. */
  api?: string;
  /** Where it keeps `bench/project`, if that is an ordinary bare repository. */
  bare?: string;
}

export interface GitServer {
  title: string;
  missing(): string | undefined;
  /** Longer than it takes to notice a background job. */
  quietSeconds: number;
  /** The process itself is only the benchmark's own wrapper. */
  onlyChildren?: true;
  /** All that it stores goes in the empty `folder`. Only forgeline has push protection. */
  install(folder: string, pushProtection?: boolean): Promise<Installed>;
}

export async function send(method: string, url: string, authorization: string, body?: object): Promise<string> {
  const headers = { Authorization: authorization, "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${url} got the status ${response.status}: ${text.slice(0, 300)}`);
  return text;
}

const forgeline: GitServer = {
  title: "forgeline",
  missing: () => undefined,
  quietSeconds: 0.5,
  async install(folder, pushProtection) {
    const [seed, config, token] = [join(folder, "seed.json"), join(folder, "config.json"), "token-of-bench"];
    const [colleagueToken, collaborators] = ["token-of-colleague", { colleague: "push" }];
    const story = {
      users: [{ login: "bench" }, { login: "colleague" }],
      organizations: forkOwners.map((login) => ({ login, owners: ["bench"] })),
      repositories: repositories.map((name) => ({
        full_name: `bench/${name}`,
        private: true,
        collaborators,
        secret_scanning_push_protection: pushProtection,
      })),
      tokens: [
        { token, user: "bench", scopes: ["repo", "admin:org", "workflow"] },
        { token: colleagueToken, user: "colleague", scopes: ["repo"] },
      ],
    };
    await writeFile(seed, JSON.stringify(story));
    await writeFile(config, JSON.stringify({ limits }));
    const flags = ["--config", config, "--data", join(folder, "data")];
    const serve = (...more: string[]): Promise<Launched> =>
      launch((port) => [process.execPath, cli, "serve", "--port", `${port}`, ...flags, ...more]);
    await (await serve("--seed", seed)).stop();
    return { launch: () => serve(), token, colleagueToken, api: "/api/v3" };
  },
};

const plain: GitServer = {
  title: "plain git",
  missing: () => undefined,
  quietSeconds: 0.2,
  onlyChildren: true,
  async install(folder) {
    for (const name of repositories)
      await git(folder, ["init", "--bare", "--initial-branch=main", `bench/${name}.git`]);
    const script = fileURLToPath(new URL("plain-server.mjs", import.meta.url));
    return {
      launch: () => launch((port) => [process.execPath, script, `${port}`, folder], { GIT_CONFIG_NOSYSTEM: "1" }),
      token: "unused",
      bare: join(folder, "bench/project.git"),
    };
  },
};

const gitea: GitServer = {
  title: "Gitea",
  missing: missingPeer("gitea"),
  quietSeconds: 2.5,
  async install(folder) {
    await createGiteaAdmin(folder, "bench");
    const { url, stop } = await launchGitea(folder, folder);
    const post = (path: string, body: object, method = "POST"): Promise<string> =>
      send(method, `${url}/api/v1${path}`, `Basic ${btoa(`bench:${giteaPassword}`)}`, body);
    const tokenOf = async (login: string): Promise<string> =>
      JSON.parse(await post(`/users/${login}/tokens`, { name: "bench", scopes: ["all"] })).sha1;
    try {
      for (const username of forkOwners) await post("/orgs", { username });
      const account = { username: "colleague", email: "colleague@example.com", password: giteaPassword };
      await post("/admin/users", { ...account, must_change_password: false });
      for (const name of repositories) {
        await post("/user/repos", { name, private: true });
        await post(`/repos/bench/${name}/collaborators/colleague`, { permission: "write" }, "PUT");
      }
      return {
        launch: () => launchGitea(folder, folder),
        token: await tokenOf("bench"),
        colleagueToken: await tokenOf("colleague"),
        api: "/api/v1",
        bare: join(folder, "repositories/bench/project.git"),
      };
    } finally {
      await stop();
    }
  },
};

export const gitServers = { forgeline, git: plain, gitea };
export type GitServerName = keyof typeof gitServers;
