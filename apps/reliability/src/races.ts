// Races between two replicas on a throw-away PostgreSQL, and between two servers for one SQLite folder.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { startPostgres } from "@forgeline/server/test-support/postgres";
import { racePushAndMerge, raceToMerge, raceToOpen, type Tally } from "./races/pulls.ts";
import { ReplicaPair } from "./races/replica-pair.ts";
import { raceForBudget, raceToCreate, raceToMoveRef, readAfterWrite } from "./races/requests.ts";
import { refuseWrongKey, shareFolder, startTogether } from "./races/starts.ts";
import { takeOver } from "./races/takeover.ts";
import { acmeSeed, type Server, startServer } from "./server.ts";

const { values } = parseArgs({ options: { quick: { type: "boolean" }, seed: { type: "string", default: "1" } } });
const rounds = values.quick ? 1 : 20;

const folder = mkdtempSync(join(tmpdir(), "forgeline-races-"));
const settings = join(folder, "settings.json");
const outOfReach = 1_000_000;
const limits = {
  primary: { anonymous: 100, user: outOfReach },
  secondary: {
    concurrent_requests: outOfReach,
    endpoint_points: outOfReach,
    cpu_seconds: outOfReach,
    content_per_minute: outOfReach,
    content_per_hour: outOfReach,
  },
};
writeFileSync(settings, JSON.stringify({ limits, trusted_proxies: ["127.0.0.1"], webhooks: { allow_loopback: true } }));

async function prove(claim: string, proof: () => Promise<unknown>): Promise<void> {
  try {
    console.log(`ok      ${claim}${(await proof()) ?? ""}`);
  } catch (error) {
    const { message, cause = "" } = error as Error;
    console.log(`FAILED  ${claim}\n${message} ${cause}`);
    process.exitCode = 1;
  }
}

const postgres = await startPostgres();
const servers: Server[] = [];
try {
  const flags = ["--database-url", postgres.url, "--seed", acmeSeed, "--config", settings];
  servers.push(...(await Promise.all([startServer(flags), startServer(flags)])));
  const replicas = new ReplicaPair(servers, Number(values.seed));
  const inRounds = (race: (replicas: ReplicaPair, round: number) => Promise<Tally> | Promise<void>) => async () => {
    const totals: Tally = { rounds };
    for (let round = 0; round < rounds; round++)
      for (const [outcome, count] of Object.entries((await race(replicas, round)) ?? {}))
        totals[outcome] = (totals[outcome] ?? 0) + count;
    const figures = Object.entries(totals).map(([name, count]) => `${name}: ${count}`);
    return ` (${figures.join(", ")})`;
  };

  await prove("two replicas that start at once migrate and seed once", () => startTogether(replicas));
  await prove("a login, team or secret created 50 times at once has one winner", inRounds(raceToCreate));
  await prove("one of 20 updates from the same ref value wins", inRounds(raceToMoveRef));
  await prove("of 20 merges sent to both replicas, each that succeeds is in the history, once", inRounds(raceToMerge));
  await prove("a push that races a merge is neither lost nor merged unchecked", inRounds(racePushAndMerge));
  await prove("a pull request opened 10 times at once exists once", inRounds(raceToOpen));
  await prove("a budget of 100 admits exactly 100 of 300", inRounds(raceForBudget));
  await prove("a write or a revocation holds on the other replica's next request", inRounds(readAfterWrite));
  await Promise.all([
    prove("a wrong master key is refused", () => refuseWrongKey(postgres.url)),
    prove("a killed replica's job is taken over, in its lane's order", () => takeOver(replicas, flags)),
    prove("a SQLite folder has one server, and a kill frees it", () => shareFolder(join(folder, "data"))),
  ]);
} finally {
  await Promise.all(servers.map((server) => server.stop("SIGKILL")));
  await postgres.stop();
  rmSync(folder, { recursive: true, force: true });
}
