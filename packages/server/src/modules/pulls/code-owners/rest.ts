import type { Schemas } from "@forgeline/contract";
import { found } from "../../../kernel/errors.ts";
import type { Handler } from "../../../kernel/http/handler.ts";
import { resolveCommit } from "../../refs/index.ts";
import { faultsOf } from "./faults.ts";
import { findCodeOwners } from "./file.ts";
import type { Fault } from "./parse.ts";

const maxShownCharacters = 500;

function presentFault(fault: Fault, path: string): Schemas["CodeOwnersError"] {
  const { kind, line, column, suggestion } = fault;
  const source = fault.source.slice(0, maxShownCharacters);
  const pointer = `${source.slice(0, column - 1).replace(/[^\t]/g, " ")}^`;
  const message = `${kind} on line ${line}:${suggestion ? ` ${suggestion}` : ""}\n\n  ${source}\n  ${pointer}`;
  return { line, column, kind, source, suggestion, message, path };
}

export const listCodeOwnersErrors: Handler<"listCodeOwnersErrors"> = async ({ db, repo, query }) => {
  const commit = found(await resolveCommit(db, repo, query.ref || "HEAD"));
  const file = found(await findCodeOwners(db, repo.id, commit));
  const faults = await faultsOf(db, repo, file);
  return { status: 200, body: { errors: faults.map((fault) => presentFault(fault, file.path)) } };
};
