import { dialects } from "@forgeline/contract";
import { Command, InvalidArgumentError, Option } from "commander";

/** A flag that can also be set by its `FORGELINE_*` variable. */
export function flag(spelling: string, description: string): Option {
  const option = new Option(spelling, description);
  return option.env(`FORGELINE_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

export const dataFlag = (): Option => flag("--data <dir>", "the folder that holds the store").default("./.forgeline");

export const databaseUrlFlag = (): Option =>
  flag("--database-url <url>", "a PostgreSQL database that holds the store instead");

/** With the two flags that say where its store is. */
export const storeCommand = (name: string, parent?: Command): Command =>
  (parent?.command(name) ?? new Command(name)).addOption(dataFlag()).addOption(databaseUrlFlag());

export const dialectFlag = (): Option =>
  flag("--dialect <name>", "the spelling of names that goes out").choices(dialects).default("service");

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Expected a number from 0 to 65535.");
}

export function parseBaseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.search && !url.hash && !url.username) return url.href;
  throw new InvalidArgumentError("Expected an http or https URL, such as https://forge.example.");
}

/** Commander turns a switch on whenever its variable is set, and would fail on one that is set but empty. */
export function dropUnsetVariables(switches: string[]): void {
  for (const [name, value = ""] of Object.entries(process.env)) {
    const isOff = switches.includes(name) && /^(0|false|no|off)$/i.test(value);
    if (name.startsWith("FORGELINE_") && name !== "FORGELINE_MASTER_KEY" && (value === "" || isOff))
      delete process.env[name];
  }
}
