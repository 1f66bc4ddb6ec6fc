import { randomUUID } from "node:crypto";
import type { Services } from "../../../kernel/services.ts";
import { issuerPath } from "../results/service-tokens.ts";
import { repoOfRun } from "../runs/queries.ts";
import type { RunJob } from "../runs/tables.ts";
import { claimsOf } from "./claims.ts";
import { signingKey } from "./signing-key.ts";

const lifetimeSeconds = 300;
/** For a verifier whose clock is behind. */
const leewaySeconds = 300;

/** A signed statement of which job this is. Without an `audience`, it is for the URL of the repository's owner. */
export async function issueIdToken(
  services: Pick<Services, "store" | "masterKey" | "clock">,
  job: RunJob,
  { web, audience }: { web: string; audience?: string },
): Promise<string> {
  const { SignJWT } = await import("jose");
  const db = services.store.read;
  const repo = await repoOfRun(db, job);
  const claims = await claimsOf(db, repo, job);
  const { publicJwk, privateKey } = await signingKey(services);
  const second = Math.floor(services.clock.now() / 1000);
  return new SignJWT(claims)
    .setProtectedHeader({ typ: "JWT", alg: "RS256", kid: publicJwk.kid })
    .setIssuer(web + issuerPath)
    .setAudience(audience || `${web}/${repo.owner_login}`)
    .setJti(randomUUID())
    .setIssuedAt(second)
    .setNotBefore(second - leewaySeconds)
    .setExpirationTime(second + lifetimeSeconds)
    .sign(privateKey());
}
