import { addEnterprise, addEnterpriseRole, addEnterpriseTeam, objectDocument } from "@forgeline/server";
import { Command } from "commander";
import { list } from "./flag-values.ts";
import { databaseUrlFlag, dataFlag } from "./options.ts";
import { withStore } from "./with-store.ts";

export function enterpriseCommand(): Command {
  const enterprise = new Command("enterprise").description("set up enterprises, also beside a running server");
  enterprise
    .command("create")
    .description("create an enterprise and print its id")
    .argument("<slug>")
    .addOption(dataFlag())
    .addOption(databaseUrlFlag())
    .requiredOption("--admins <list>", "the logins of its administrators", list)
    .option("--organizations <list>", "the logins of its organizations", list)
    .option("--name <text>", "its display name")
    .action(async (slug, { data, databaseUrl, ...flags }) => {
      const entry = objectDocument("enterprise create", { slug, ...flags });
      console.log(String(await withStore({ data, databaseUrl }, (store) => addEnterprise(store, entry))));
    });
  enterprise
    .command("add-team")
    .description("create a team and print its slug")
    .argument("<enterprise>", "its slug or id")
    .argument("<name>")
    .addOption(dataFlag())
    .addOption(databaseUrlFlag())
    .option("--members <list>", "the logins of its members", list)
    .action(async (slug, name, { data, databaseUrl, ...flags }) => {
      const entry = objectDocument("enterprise add-team", { name, ...flags });
      console.log(await withStore({ data, databaseUrl }, (store) => addEnterpriseTeam(store, slug, entry)));
    });
  enterprise
    .command("add-role")
    .description("create a role and print its id")
    .argument("<enterprise>", "its slug or id")
    .argument("<name>")
    .addOption(dataFlag())
    .addOption(databaseUrlFlag())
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
