/** An action in a repository: `owner/repo[/path]@ref`. */
export interface ActionName {
  uses: string;
  repository: string;
  path: string;
  ref: string;
}

/** Each part ends up in a file's path, in a URL or in act's `name=folder`, so none may lead elsewhere. */
export function parseUses(uses: string): ActionName {
  const [, repository, path = "", ref] = /^([\w.-]+\/[\w.-]+)(?:\/([^@]*))?@([^=\s]+)$/.exec(uses) ?? [];
  if (!repository || !ref || /(^|[/@])\.\.([/@]|$)|\\|\p{Cc}/u.test(uses) || repository.split("/").includes("."))
    throw new Error(`${JSON.stringify(uses)} names no action. Write owner/repo@ref, owner/repo/path@ref or ./path.`);
  return { uses, repository, path, ref };
}

export const isCheckout = ({ repository, path }: ActionName): boolean =>
  repository.toLowerCase() === "actions/checkout" && path === "";
