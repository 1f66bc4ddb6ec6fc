import { createMock } from "@forgeline/mock";
import { type Address, listenOrExit, servingCommand } from "@forgeline/mock/command";
import { buildSite } from "./site.ts";

const command = servingCommand("example", 4020)
  .description("serve the example page")
  .option("--api <url>", "the base URL that the page starts with; without it, a mock is started")
  .parse();
const { api, ...address } = command.opts<Address & { api?: string }>();

const baseUrl = api ?? (await listenOrExit(command, createMock(), { ...address, port: 0 })).url;
const { url } = await listenOrExit(command, await buildSite(baseUrl), address);
console.log(`forgeline example listening on ${url}`);
