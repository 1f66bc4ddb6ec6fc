import { createHash } from "node:crypto";
import type { World } from "@forgeline/server/test-support";

/** Tables that a set leaves empty, and why. */
export const mayBeEmpty: Record<string, string> = {
  deleted_accounts: "A row lasts only until its purge, which the next start would run.",
  deleted_repos: "A row lasts only until its purge, which the next start would run.",
  job_leases: "Only replicas on PostgreSQL write it, and a lease lapses within a minute.",
  modification_times: "Only replicas on PostgreSQL write it, and it is not kept across a crash.",
  shared_counters: "Only replicas on PostgreSQL write it, and it is not kept across a crash.",
};

/** Rows that neither a fixture nor an example makes. Those of work that is half done are written directly. */
export async function fillRemainder(world: World): Promise<void> {
  await world.must("POST /user/repos", { body: { name: "old-name" } });
  await world.must("PATCH /repos/ada/old-name", { body: { name: "new-name" } });
  await world.must("PUT /orgs/acme/organization-roles/users/dee/8132");
  const body = "a large file";
  await world.must(`PUT /acme/vault.git/info/lfs/objects/${createHash("sha256").update(body).digest("hex")}`, { body });
  await world.issue({ kind: "fine_grained", user: "dee", resource_owner: "acme", approval: "pending" });
  await world.write(async (db) => {
    const { id: token_id } = await db.selectFrom("tokens").select("id").orderBy("id", "desc").executeTakeFirstOrThrow();
    const expires_at = "2026-01-01T12:10:00Z";
    const code = { hash: "0".repeat(64), oauth_app_id: 1, scopes: "repo", expires_at };
    const rows = {
      token_requests: { token_id, reason: "For the handbook" },
      refresh_tokens: { token_id, hash: code.hash, expires_at },
      sessions: { token_id, hash: code.hash, token_hash: code.hash, expires_at },
      authorization_codes: { ...code, user_id: 2, redirect_uri: "https://dashboard.example/callback" },
      device_codes: { ...code, user_code_hash: code.hash, address: "127.0.0.1", poll_seconds: 5 },
      manifest_codes: { hash: code.hash, owner_id: 4, parent_id: token_id, manifest: "{}", expires_at },
      pending_renames: { user_id: 4, login: "dee-new", login_key: "dee-new" },
      rate_limit_counters: {
        caller: "user:4",
        counter: "core",
        ledger: "authenticated",
        used: 3,
        reset: 1_767_272_400,
      },
      cwe_names: { cwe: 9999, name: "A weakness of the upgrade set" },
    } as const;
    for (const table of Object.keys(rows) as (keyof typeof rows)[]) {
      await db.insertInto(table).values(rows[table]).execute();
    }
  });
}
