import type { Db } from "../../domain/db.ts";
import { bareEntries } from "../../domain/git/bare.ts";
import type { Repo } from "../../domain/repositories/lookup.ts";
import type { TarEntry } from "../../platform/tarball.ts";

export async function* gitEntries(db: Db, repo: Repo): AsyncGenerator<TarEntry> {
  for await (const entry of bareEntries(db, repo, "history")) {
    yield { ...entry, path: `repositories/${repo.name}.git/${entry.path}` };
  }
}
