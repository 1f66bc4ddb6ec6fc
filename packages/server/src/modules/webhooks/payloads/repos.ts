import { found } from "../../../kernel/errors.ts";
import { findAccount, presentOrgSummary } from "../../accounts/index.ts";
import { repoById } from "../../repos/index.ts";
import { type Payload, repositoryOf, userOf } from "./context.ts";

export const fork: Payload<"fork"> = async ({ forkId }, { db, view }) => {
  const forkee = await repoById(db, forkId);
  // GitHub has not measured a new fork, and its schema allows no language here.
  return { forkee: { ...repositoryOf(forkee, view), language: null, public: !forkee.private } };
};

export const repository: Payload<"repository"> = async (data, { db, view }) => {
  if (data.action !== "transferred") return data;
  const owner = found(await findAccount(db, data.fromId));
  const from =
    owner.type === "Organization" ? { organization: presentOrgSummary(owner, view) } : { user: userOf(owner, view) };
  return { action: data.action, changes: { owner: { from } } };
};
