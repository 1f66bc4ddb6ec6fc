import { clientVariables, createShellToken, type StoreLocation, UserError } from "@forgeline/server";
import { type Command, Option } from "commander";
import { trustVariables } from "./env-trust.ts";
import { storeCommand } from "./options.ts";
import { ghFolder, runningServer, type ServerRecord } from "./server-record.ts";
import { quote } from "./shell.ts";
import { withStore } from "./with-store.ts";

interface EnvFlags extends StoreLocation {
  token?: string;
  user?: string;
}

/** Only hashes are stored, so a token is either given or new. */
async function chooseToken({ token, user, ...location }: EnvFlags, server: ServerRecord): Promise<string | undefined> {
  if (token !== undefined) return token;
  if (server.inMemory && location.databaseUrl === undefined) {
    const advice =
      "The store is not in the data folder, so no token can be issued from here. Give one with --token, or on PostgreSQL add --database-url.";
    if (user !== undefined) throw new UserError(advice);
    console.error(advice);
    return undefined;
  }
  const { value, login, expiresAt } = await withStore(location, (store) => createShellToken(store, user));
  console.error(`Issued a token for ${login} with every scope. It expires at ${expiresAt}.`);
  return value;
}

async function printEnvironment(flags: EnvFlags): Promise<void> {
  const server = runningServer(flags.data);
  const { url, socket } = server;
  const token = await chooseToken(flags, server);
  if (!socket && !url.startsWith("https:")) console.error("gh speaks only HTTPS. For it, start the server with --tls.");
  const gh = socket === undefined ? undefined : { socket, folder: ghFolder(flags.data) };
  const variables = {
    ...(await clientVariables({ url, token, gh }, process.env)),
    ...(server.roots ? trustVariables(flags.data, server.roots, process.env) : {}),
  };
  const lines = Object.entries(variables).map(([name, value]) =>
    value === undefined ? `unset ${name}` : `export ${name}=${quote(value)}`,
  );
  console.log(lines.join("\n"));
}

export const envCommand = (): Command =>
  storeCommand("env")
    .description("print shell exports that point gh, git, Node, Python and Terraform at the running server")
    .addOption(new Option("--token <value>", "use this token instead of issuing one").conflicts("user"))
    .option("--user <login>", "whom the new token acts as (default: the first site administrator)")
    .action(printEnvironment);
