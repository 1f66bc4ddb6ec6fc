import type { Schemas } from "@forgeline/contract";

type Provider = Schemas["SocialAccount"]["provider"];

const providersByDomain = new Map<string, Provider>([
  ["bsky.app", "bluesky"],
  ["facebook.com", "facebook"],
  ["fosstodon.org", "mastodon"],
  ["hachyderm.io", "mastodon"],
  ["infosec.exchange", "mastodon"],
  ["instagram.com", "instagram"],
  ["linkedin.com", "linkedin"],
  ["npmjs.com", "npm"],
  ["reddit.com", "reddit"],
  ["threads.com", "threads"],
  ["threads.net", "threads"],
  ["twitch.tv", "twitch"],
  ["twitter.com", "twitter"],
  ["x.com", "twitter"],
  ["youtube.com", "youtube"],
]);

function providerOf({ hostname, pathname }: URL): Provider {
  if (pathname === "/") return "generic";
  // Anyone can host Mastodon, and the server asks no other host what it runs.
  const isMastodon = /^(mastodon|mstdn)\./.test(hostname) && pathname.startsWith("/@");
  return providersByDomain.get(hostname.split(".").slice(-2).join(".")) ?? (isMastodon ? "mastodon" : "generic");
}

export const presentSocialAccount = ({ url }: { url: string }): Schemas["SocialAccount"] => ({
  provider: providerOf(new URL(url)),
  url,
});
