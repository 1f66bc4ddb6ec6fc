/** `repo` is left out for an issue of the repository that the text belongs to. */
export interface IssueReference {
  repo?: { owner: string; name: string };
  number: number;
}

const keyword = String.raw`(?<![\w-])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?::[ \t]{0,9}|[ \t]{1,9})`;
const repoName = String.raw`([a-z\d-]{1,39})/([\w.-]{1,100})`;
const target = String.raw`(?:(?:${repoName})?#|GH-|https?://([^\s/]{1,260})/${repoName}/(?:issues|pull)/)(\d{1,9})(?!\w)`;
const closing = new RegExp(keyword + target, "gi");

/** What "Fixes #1", "closes acme/widgets#2" and their like name. A URL counts only if it is on `host`. */
export function closingReferencesIn(text: string, host: string | undefined): IssueReference[] {
  return [...text.matchAll(closing)].flatMap(([, owner, name, urlHost, urlOwner, urlName, digits]) => {
    const number = Number(digits);
    if (urlOwner && urlName)
      return urlHost?.toLowerCase() === host ? { repo: { owner: urlOwner, name: urlName }, number } : [];
    return { repo: owner && name ? { owner, name } : undefined, number };
  });
}

/** Templates explain the keywords inside HTML comments. One that is not closed hides the rest. */
export const withoutComments = (markdown: string): string => markdown.replace(/<!--.*?(?:-->|$)/gs, " ");
