import type { Handler } from "../../kernel/http/handler.ts";
import { disableImmutability, enableImmutability, immutabilityOf } from "./immutability.ts";

export const getRepoImmutableReleases: Handler<"getRepoImmutableReleases"> = async ({ db, repo }) => ({
  status: 200,
  body: await immutabilityOf(db, repo),
});

export const enableRepoImmutableReleases: Handler<"enableRepoImmutableReleases"> = async ({ tx, repo }) => {
  await enableImmutability(tx, repo);
  return { status: 204 };
};

export const disableRepoImmutableReleases: Handler<"disableRepoImmutableReleases"> = async ({ tx, repo }) => {
  await disableImmutability(tx, repo);
  return { status: 204 };
};
