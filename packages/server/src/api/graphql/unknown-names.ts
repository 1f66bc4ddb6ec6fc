import type { Call } from "../../kernel/http/call.ts";

/** How the `graphql` library words each kind of name that a schema lacks. */
const wordings = [
  /^Cannot query field "(?<member>\w+)" on type "(?<owner>\w+)"/,
  /^Unknown argument "(?<member>\w+)" on field "(?<owner>[\w.]+)"/,
  /^Unknown type "(?<owner>\w+)"/,
  /Field "(?<member>\w+)" is not defined by type "(?<owner>\w+)"/,
  /Value "(?<member>[A-Z_]+)" does not exist in "(?<owner>\w+)" enum/,
];
const maxNames = 20;
const longestName = 100;

function unknownName(message: string): string[] {
  const { owner, member } = wordings.map((wording) => wording.exec(message)).find(Boolean)?.groups ?? {};
  return owner ? [(member ? `${owner}.${member}` : owner).slice(0, longestName)] : [];
}

/** Clients often hide such an error, or do without the answer. Only names are logged, as a message may quote input. */
export function logUnknownNames(
  { services, requestId }: Call,
  { data, errors = [] }: { data?: unknown; errors?: readonly { message: string }[] },
): void {
  if (data !== undefined) return;
  const names = [...new Set(errors.flatMap(({ message }) => unknownName(message)))].slice(0, maxNames);
  if (names.length > 0) services.logger.warn("GraphQL field not implemented", { request_id: requestId, names });
}
