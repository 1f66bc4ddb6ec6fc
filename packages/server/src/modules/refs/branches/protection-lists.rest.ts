import type { Schemas } from "@forgeline/contract";
import type { Handler } from "../../../kernel/http/handler.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { ActorList, RequiredChecks } from "../../rules/index.ts";
import { loadActors, type OnBranch } from "./presenters.ts";
import { editPushers, editRequiredContexts, type ListEdit, type PusherKind } from "./protection-lists.ts";
import { pushersOf, requiredChecksOf } from "./queries.ts";

type Names<Field extends string> = string[] | Record<Field, string[]>;
type Editing<Field extends string> = OnBranch & { tx: WriteContext; body: Names<Field> };
type PushersReply<Kind extends PusherKind> = Promise<{ status: 200; body: Schemas["BranchActors"][Kind] }>;

const namesIn = <Field extends string>(body: Names<Field>, field: Field): string[] =>
  Array.isArray(body) ? body : body[field];

const contextsReply = ({ checks }: RequiredChecks): { status: 200; body: string[] } => ({
  status: 200,
  body: checks.map(({ context }) => context),
});

const changeContexts =
  (action: ListEdit["action"]) =>
  async ({ tx, repo, params, body }: Editing<"contexts">) =>
    contextsReply(await editRequiredContexts(tx, repo, params.branch, { action, names: namesIn(body, "contexts") }));

async function pushersReply<Kind extends PusherKind>(
  context: OnBranch,
  kind: Kind,
  pushers: ActorList,
): PushersReply<Kind> {
  return { status: 200, body: (await loadActors(context, pushers))[kind] };
}

const listPushers =
  <Kind extends PusherKind>(kind: Kind) =>
  async (context: OnBranch): PushersReply<Kind> =>
    pushersReply(context, kind, await pushersOf(context.db, context.repo, context.params.branch));

const changePushers =
  <Kind extends PusherKind>(kind: Kind, action: ListEdit["action"]) =>
  async (context: Editing<Kind>): PushersReply<Kind> => {
    const { tx, viewer, repo, params, body } = context;
    const edit = { action, names: namesIn(body, kind) };
    return pushersReply(context, kind, await editPushers(tx, viewer.visibility, repo, params.branch, kind, edit));
  };

export const listRequiredContexts: Handler<"listRequiredContexts"> = async ({ db, repo, params }) =>
  contextsReply(await requiredChecksOf(db, repo, params.branch));
export const addRequiredContexts: Handler<"addRequiredContexts"> = changeContexts("add");
export const setRequiredContexts: Handler<"setRequiredContexts"> = changeContexts("set");
export const removeRequiredContexts: Handler<"removeRequiredContexts"> = changeContexts("remove");

export const listPushingUsers: Handler<"listPushingUsers"> = listPushers("users");
export const addPushingUsers: Handler<"addPushingUsers"> = changePushers("users", "add");
export const setPushingUsers: Handler<"setPushingUsers"> = changePushers("users", "set");
export const removePushingUsers: Handler<"removePushingUsers"> = changePushers("users", "remove");

export const listPushingTeams: Handler<"listPushingTeams"> = listPushers("teams");
export const addPushingTeams: Handler<"addPushingTeams"> = changePushers("teams", "add");
export const setPushingTeams: Handler<"setPushingTeams"> = changePushers("teams", "set");
export const removePushingTeams: Handler<"removePushingTeams"> = changePushers("teams", "remove");

export const listPushingApps: Handler<"listPushingApps"> = listPushers("apps");
export const addPushingApps: Handler<"addPushingApps"> = changePushers("apps", "add");
export const setPushingApps: Handler<"setPushingApps"> = changePushers("apps", "set");
export const removePushingApps: Handler<"removePushingApps"> = changePushers("apps", "remove");
