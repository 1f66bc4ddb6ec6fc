import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Dialect } from "@forgeline/contract";
import {
  bootstrap,
  clearLeftovers,
  type Forgeline,
  type GeneratedToken,
  openForgeline,
  parseMasterKey,
  readSettings,
  UserError,
} from "@forgeline/server";
import { Command } from "commander";
import { openPort, type PortOptions } from "./open-port.ts";
import { databaseUrlFlag, dataFlag, dialectFlag, flag, parseBaseUrl, parsePort } from "./options.ts";
import { quote } from "./shell.ts";
import { stopOnSignal, toldToStop } from "./stop-signals.ts";
import { currentCertificate, type TlsFlags, usesTls } from "./tls.ts";

interface ServeFlags extends TlsFlags {
  port: number;
  memory?: true;
  databaseUrl?: string;
  seed?: string;
  demo?: true;
  dialect: Dialect;
  limits: "on" | "off";
  controls?: true;
  config?: string;
}

/** The data folder, or undefined for memory. A flag wins over a variable. */
function chooseStore(flags: ServeFlags, command: Command): string | undefined {
  const { data, memory } = flags;
  if (!memory) return data;
  const dataSource = command.getOptionValueSource("data");
  if (dataSource !== command.getOptionValueSource("memory")) return dataSource === "cli" ? data : undefined;
  // With TLS the two go together: the folder holds the certificates.
  if (!usesTls(flags)) throw new UserError("Choose one of --data and --memory.");
  return undefined;
}

function describeTokens(tokens: GeneratedToken[]): string {
  const lines = tokens.map(
    ({ login, kind, name, value }) => `  ${value}  ${login}, ${kind}${name ? `, ${name}` : ""}\n`,
  );
  return tokens.length === 0 ? "" : `\nNew tokens, shown only this once:\n${lines.join("")}`;
}

function describeFirstRequest(url: string, tokens: GeneratedToken[], flags: TlsFlags): string {
  const trust = flags.tls && !flags.tlsCert ? `--cacert ${quote(join(flags.data, "tls", "ca.pem"))} ` : "";
  const token = tokens.find(({ kind }) => kind !== "installation" && kind !== "workflow");
  return token ? `\nTry it:\n  curl ${trust}-H "Authorization: Bearer ${token.value}" ${url}/user\n` : "";
}

const describePages = (url: string): string => `\nOpen it in a browser, and sign in with a token:\n  ${url}/\n`;

async function start(
  forgeline: Forgeline,
  flags: ServeFlags & PortOptions,
  first: Parameters<typeof bootstrap>[1],
): Promise<void> {
  const { skipped, tokens } = await bootstrap(forgeline.services, first);
  if (skipped && flags.seed) console.error(`The store already holds data, so the seed ${flags.seed} was skipped.`);
  await forgeline.markStart?.();
  const closeGrace = forgeline.services.settings.stop_grace_seconds * 1000;
  const opening = openPort(forgeline, { ...flags, closeGrace });
  // Before the port is open, since whoever sees it open may send a signal at once.
  stopOnSignal(forgeline, opening);
  const server = await opening.catch((error) => {
    // They are stored by now, and could never be shown again.
    process.stdout.write(describeTokens(tokens));
    throw error;
  });
  // The log may be on the disk that has filled up. Losing a line is better than losing the server.
  process.stderr.on("error", () => {});
  const { baseUrl = server.url, settings } = forgeline.services;
  const pages = settings.pages && (flags.demo || tokens.length > 0) ? describePages(baseUrl) : "";
  process.stdout.write(
    `forgeline listening on ${server.url}\n${describeTokens(tokens)}${pages}${describeFirstRequest(server.url, tokens, flags)}`,
  );
  // Again each hour, as some folders count as left only once they are old.
  void clearLeftovers();
  setInterval(clearLeftovers, 3_600_000).unref();
}

async function serve(flags: ServeFlags, command: Command): Promise<void> {
  const demo = flags.demo === true && flags.seed === undefined;
  // Most of a start is spent loading code, so the YAML parser is loaded only if there is a file for it.
  const files = demo || flags.seed || flags.config !== undefined ? await import("./input-files.ts") : undefined;
  const seed = flags.seed ? files?.fileDocument(flags.seed) : demo ? files?.demoDocument() : undefined;
  const key = process.env.FORGELINE_MASTER_KEY;
  const { databaseUrl } = flags;
  if (databaseUrl !== undefined && key === undefined) {
    throw new UserError(
      "With --database-url, set FORGELINE_MASTER_KEY to the same 32 bytes in Base64 on every replica.",
    );
  }
  const data = databaseUrl === undefined ? chooseStore(flags, command) : undefined;
  const certificate = usesTls(flags) ? await currentCertificate(flags) : undefined;
  const forgeline = await openForgeline({
    data,
    databaseUrl,
    host: flags.host,
    dialect: flags.dialect,
    limits: flags.limits === "on",
    controls: flags.controls,
    baseUrl: flags.baseUrl,
    draining: toldToStop,
    // The bundle sits in dist/, beside the reference.
    docsFolder: fileURLToPath(new URL("docs/", import.meta.url)),
    settings: files && flags.config !== undefined ? readSettings(files.fileDocument(flags.config)) : undefined,
    masterKey: key === undefined ? undefined : parseMasterKey(key, "FORGELINE_MASTER_KEY"),
  });
  await start(forgeline, { ...flags, certificate, inMemory: data === undefined }, { seed, demo }).catch(
    async (error) => {
      await forgeline.close();
      throw error;
    },
  );
}

export const serveCommand = (): Command =>
  new Command("serve")
    .description("run the server")
    .addOption(flag("--port <number>", "0 picks a free port").argParser(parsePort).default(4000))
    .addOption(flag("--host <address>", "the address to listen on").default("127.0.0.1"))
    .addOption(dataFlag())
    .addOption(flag("--memory", "keep nothing on disk"))
    .addOption(databaseUrlFlag().conflicts("memory"))
    .addOption(flag("--tls", "serve HTTPS, under a local CA that is kept in the data folder"))
    .addOption(flag("--tls-cert <file>", "serve HTTPS with this PEM certificate chain instead"))
    .addOption(flag("--tls-key <file>", "the PEM key of --tls-cert"))
    .addOption(flag("--seed <file>", "YAML or JSON to fill an empty store with"))
    .addOption(flag("--demo", "without --seed: use the demo seed, and print a new token at each start"))
    .addOption(dialectFlag())
    .addOption(flag("--limits <state>", "off still counts, but refuses nothing").choices(["on", "off"]).default("on"))
    .addOption(flag("--controls", "for tests: let a site administrator reset the store, move the clock and more"))
    .addOption(
      flag("--base-url <url>", "the URL that clients use, if not the one they ask for").argParser(parseBaseUrl),
    )
    .addOption(flag("--config <file>", "the settings, in YAML"))
    .action(serve);
