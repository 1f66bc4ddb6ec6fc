import { appCommands, type ForgeStore, type InputDocument, parseMasterKey } from "@forgeline/server";
import { Command, Option } from "commander";
import { documentOf, levels, list } from "./flag-values.ts";
import { storeCommand } from "./options.ts";
import { withStore } from "./with-store.ts";

/** A subcommand that does its work on the store, and prints the result. */
function flagsCommand<Result>(
  parent: Command,
  name: string,
  work: (store: ForgeStore, document: InputDocument, folder: string) => Promise<Result>,
  show: (result: Result) => string,
): Command {
  return storeCommand(name, parent).action(async ({ data, databaseUrl, ...flags }) => {
    const document = documentOf(`${parent.name()} ${name}`, flags);
    console.log(show(await withStore({ data, databaseUrl }, (store) => work(store, document, data))));
  });
}

const asJson = (record: object): string => JSON.stringify(record, null, 2);

const ownerFlag = (): Option => new Option("--owner <login>", "a user or an organization").makeOptionMandatory();
const callbacksFlag = (): Option => new Option("--callback-urls <url...>", "where the web flow may send a user back");

function createApp(store: ForgeStore, document: InputDocument, folder: string): Promise<object> {
  const key = process.env.FORGELINE_MASTER_KEY;
  const givenKey = key === undefined ? undefined : parseMasterKey(key, "FORGELINE_MASTER_KEY");
  return appCommands.create(store, document, { folder, givenKey });
}

export function appCommand(): Command {
  const app = new Command("app").description("manage apps, also beside a running server");
  flagsCommand(app, "create", createApp, asJson)
    .description("create an app and print it as JSON, with its private key and client secret")
    .requiredOption("--slug <slug>", "its name in URLs and in its bot's login")
    .addOption(ownerFlag())
    .option("--name <text>", "the name that people see")
    .option("--permissions <list>", "as in contents=read,statuses=write", levels)
    .option("--webhook-url <url>", "where its events are sent")
    .option("--webhook-secret <text>", "the key of the deliveries' signatures")
    .option("--events <list>", "as in issues,pull_request", list)
    .option("--setup-url <url>", "where a user is sent after installing it")
    .option("--public-key <file>", "an RSA key in PEM, rather than a new pair")
    .addOption(callbacksFlag());
  flagsCommand(app, "install", appCommands.install, String)
    .description("install an app, or replace its repositories, and print the installation's id")
    .requiredOption("--app <slug>", "the app")
    .requiredOption("--account <login>", "a user or an organization")
    .option("--repositories <list>", "only these, rather than all", list);
  flagsCommand(app, "uninstall", appCommands.uninstall, (id) => `Removed installation ${id}.`)
    .description("remove an installation, and revoke its tokens at once")
    .requiredOption("--app <slug>", "the app")
    .requiredOption("--account <login>", "where it is installed");
  return app;
}

export function oauthAppCommand(): Command {
  const oauthApp = new Command("oauth-app").description("manage OAuth apps, also beside a running server");
  flagsCommand(oauthApp, "create", appCommands.createOAuth, asJson)
    .description("create an OAuth app and print it as JSON, with its client secret")
    .requiredOption("--name <text>", "the name that people see")
    .addOption(ownerFlag())
    .addOption(callbacksFlag())
    .option("--approved-by <list>", "the organizations that approve it", list);
  return oauthApp;
}
