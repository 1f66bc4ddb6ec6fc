import { repoById } from "../../repos/index.ts";
import { type Payload, repositoryOf } from "./context.ts";

export const fork: Payload<"fork"> = async ({ forkId }, { db, view }) => {
  const forkee = await repoById(db, forkId);
  // GitHub has not measured a new fork, and its schema allows no language here.
  return { forkee: { ...repositoryOf(forkee, view), language: null, public: !forkee.private } };
};
