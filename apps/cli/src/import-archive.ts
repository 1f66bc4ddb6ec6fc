import { open } from "node:fs/promises";
import { importArchive, openStore, type StorePlace, UserError } from "@forgeline/server";
import { Command } from "commander";
import { databaseUrlFlag, dataFlag } from "./options.ts";

async function restore(file: string, place: StorePlace): Promise<void> {
  // First, so that a mistyped name leaves no empty store behind.
  const handle = await open(file).catch((error: Error) => {
    throw new UserError(`${file} cannot be read: ${error.message}`);
  });
  const store = await openStore(place, { create: true });
  try {
    const { owner, repositories, createdAccounts } = await importArchive(store, handle.createReadStream());
    if (createdAccounts.length > 0) console.log(`Created the accounts ${createdAccounts.join(", ")}.`);
    for (const name of repositories) console.log(`Imported ${owner}/${name}.`);
    if (repositories.length === 0) console.log(`The archive of ${owner} holds no repositories.`);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${file}: ${error.message}\nNothing was imported.`) : error;
  } finally {
    await store.close();
  }
}

export function importArchiveCommand(): Command {
  return new Command("archive")
    .description("restore the repositories and metadata of a migration's archive")
    .argument("<file>", "the tar.gz")
    .addOption(dataFlag())
    .addOption(databaseUrlFlag())
    .action(restore);
}
