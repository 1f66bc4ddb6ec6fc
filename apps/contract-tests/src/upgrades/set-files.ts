import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { parseMasterKey } from "@forgeline/server";

/** Holds one folder for each format version. */
export const setsFolder: string = fileURLToPath(new URL("../../upgrade-sets/", import.meta.url));

/** The master key of every set. It protects nothing else. */
const masterKeyText: string = Buffer.alloc(32, "upgrade").toString("base64");
export const masterKey = parseMasterKey(masterKeyText, "The key of the upgrade sets");

type Part = "store.db" | "backup.db" | "seed.yaml" | "answers.json";

export const partFile = (version: number, part: Part): string => join(setsFolder, String(version), `${part}.br`);

export const readPart = (version: number, part: Part): Buffer =>
  brotliDecompressSync(readFileSync(partFile(version, part)));

export const writePart = (version: number, part: Part, content: Buffer | string): void =>
  writeFileSync(
    partFile(version, part),
    brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  );
