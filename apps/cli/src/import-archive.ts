import { open } from "node:fs/promises";
import { importArchive, maxArchiveBytes, openStore, type StorePlace, UserError } from "@forgeline/server";
import { type Command, InvalidArgumentError } from "commander";
import { storeCommand } from "./options.ts";

function parseBytes(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Expected a whole number of bytes.");
  return Number(text);
}

async function restore(
  file: string,
  { maxUnpackedBytes, ...place }: StorePlace & { maxUnpackedBytes: number },
): Promise<void> {
  // First, so that a mistyped name leaves no empty store behind.
  const handle = await open(file).catch((error: Error) => {
    throw new UserError(`${file} cannot be read: ${error.message}`);
  });
  const store = await openStore(place, { create: true });
  try {
    const tarball = handle.createReadStream();
    const { owner, repositories, createdAccounts } = await importArchive(store, tarball, maxUnpackedBytes);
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
  return storeCommand("archive")
    .description("restore the repositories and metadata of a migration's archive")
    .argument("<file>", "the tar.gz")
    .option("--max-unpacked-bytes <number>", "refuse an archive that unpacks to more", parseBytes, maxArchiveBytes)
    .action(restore);
}
