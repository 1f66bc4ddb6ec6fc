import { copyFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Contender } from "../contender.ts";
import { type Dataset, pageSize } from "../dataset.ts";
import { missingPeer } from "../peers.ts";
import type { Step } from "../workloads.ts";
import { giteaData, launchGitea } from "./gitea-data.ts";

/** Gitea lists users only by the page. */
function usersPage({ users }: Dataset, { path }: Step): Pick<Step, "path" | "expected"> {
  const page = Math.floor(Number(/\d+$/.exec(path)) / pageSize);
  return { path: `/users/search?page=${page + 1}`, expected: users.slice(page * pageSize, (page + 1) * pageSize) };
}

export const gitea: Contender = {
  title: "Gitea",
  missing: missingPeer("gitea"),
  // With more, most of its requests would still be under way when a round ends, and count as time without an answer.
  connections: 2,
  async prepare({ data, folder }) {
    const { home, tokens } = await giteaData(data);
    for (const file of await readdir(home))
      if (file.startsWith("gitea.db")) await copyFile(join(home, file), join(folder, file));
    return {
      launch: async () => [await launchGitea(home, folder)],
      adapt(step) {
        const { path, expected } = step.kind === "users" ? usersPage(data, step) : step;
        return { ...step, path: `/api/v1${path}`, expected, token: tokens[step.login] ?? "" };
      },
    };
  },
};
