import { Forbidden } from "../../../kernel/errors.ts";
import { type RepoRow, scansCode } from "../../repos/index.ts";

export function assertScansCode(repo: RepoRow): void {
  if (!scansCode(repo)) throw new Forbidden("Code Security must be enabled for this repository to use code scanning.");
}
