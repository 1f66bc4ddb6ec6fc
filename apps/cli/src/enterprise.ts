import { addEnterprise, addEnterpriseRole, addEnterpriseTeam, objectDocument } from "@forgeline/server";
import { Command } from "commander";
import { list } from "./flag-values.ts";
import { storeCommand } from "./options.ts";
import { withStore } from "./with-store.ts";

export function enterpriseCommand(): Command {
  const enterprise = new Command("enterprise").description("set up enterprises, also beside a running server");
  storeCommand("create", enterprise)
    .description("create an enterprise and print its id")
    .argument("<slug>")
    .requiredOption("--admins <list>", "the logins of its administrators", list)
    .option("--organizations <list>", "the logins of its organizations", list)
    .option("--name <text>", "its display name")
    .action(async (slug, { data, databaseUrl, ...flags }) => {
      const entry = objectDocument("enterprise create", { slug, ...flags });
      console.log(String(await withStore({ data, databaseUrl }, (store) => addEnterprise(store, entry))));
    });
  storeCommand("add-team", enterprise)
    .description("create a team and print its slug")
    .argument("<enterprise>", "its slug or id")
    .argument("<name>")
    .option("--members <list>", "the logins of its members", list)
    .action(async (slug, name, { data, databaseUrl, ...flags }) => {
      const entry = objectDocument("enterprise add-team", { name, ...flags });
      console.log(await withStore({ data, databaseUrl }, (store) => addEnterpriseTeam(store, slug, entry)));
    });
  storeCommand("add-role", enterprise)
    .description("create a role and print its id")
    .argument("<enterprise>", "its slug or id")
    .argument("<name>")
    .requiredOption("--permissions <list>", "as in read_enterprise_custom_enterprise_role", list)
    .option("--description <text>", "what it is for")
    .option("--users <list>", "the logins of those who hold it", list)
    .option("--teams <list>", "the slugs of the teams that hold it", list)
    .action(async (slug, name, { data, databaseUrl, ...flags }) => {
      const entry = objectDocument("enterprise add-role", { name, ...flags });
      console.log(String(await withStore({ data, databaseUrl }, (store) => addEnterpriseRole(store, slug, entry))));
    });
  return enterprise;
}
