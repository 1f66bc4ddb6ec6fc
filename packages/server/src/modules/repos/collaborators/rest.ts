import { NotFound } from "../../../kernel/errors.ts";
import { type CommonContext, type Handler, pageReply, type Reply } from "../../../kernel/http/handler.ts";
import { type Paged, paginate } from "../../../platform/db/paging.ts";
import { repoRole, repoRoleByAnyName } from "../../access/index.ts";
import type { RepoInvitation } from "../tables.ts";
import * as collaborators from "./collaborators.ts";
import { invitationAmong, invitationsOf, invitationsTo, loadInvitationDetails } from "./invitation-queries.ts";
import { acceptInvitation, addOrInvite, changeInvitation, removeInvitation } from "./invitations.ts";
import { presentCollaborator, presentCollaboratorPermission, presentInvitation } from "./presenters.ts";
import { collaboratorsOf, readsWithoutRole, roleOn } from "./queries.ts";

export const listCollaborators: Handler<"listCollaborators"> = async ({ db, repo, query, page, view }) => {
  const { affiliation, permission } = query;
  const leastRole = permission && repoRoleByAnyName[permission];
  const filter = { repoId: repo.id, ownerId: repo.owner_id, affiliation, leastRole };
  return pageReply(await collaboratorsOf(db, filter, page), view, presentCollaborator);
};

export const checkCollaborator: Handler<"checkCollaborator"> = async ({ db, repo, account }) => {
  if ((await roleOn(db, repo.id, account)) === repoRole.none) throw new NotFound();
  return { status: 204 };
};

export const getCollaboratorPermission: Handler<"getCollaboratorPermission"> = async ({ db, repo, account, view }) => {
  if (account.type === "Organization") throw new NotFound(`${account.login} is not a user`);
  const granted = await roleOn(db, repo.id, account);
  const role = granted === repoRole.none && (await readsWithoutRole(db, repo, account)) ? repoRole.read : granted;
  return { status: 200, body: presentCollaboratorPermission({ ...account, role }, view) };
};

export const addCollaborator: Handler<"addCollaborator"> = async (context) => {
  const { tx, services, viewer, repo, account, body } = context;
  const role = repoRoleByAnyName[body.permission];
  const invitation = await addOrInvite(tx, services.settings, viewer.visibility, repo, account, role);
  return invitation ? { status: 201, body: await showInvitation(context, invitation) } : { status: 204 };
};

export const removeCollaborator: Handler<"removeCollaborator"> = async ({ tx, repo, account }) => {
  await collaborators.removeCollaborator(tx, repo, account);
  return { status: 204 };
};

async function showInvitation(
  { db, view, now }: CommonContext,
  invitation: RepoInvitation,
): Promise<ReturnType<typeof presentInvitation>> {
  return presentInvitation(invitation, await loadInvitationDetails(db, [invitation]), view, now);
}

async function showInvitations(
  { db, view, now }: CommonContext,
  invitations: Paged<RepoInvitation>,
): Promise<Reply<"listRepoInvitations">> {
  const details = await loadInvitationDetails(db, invitations.rows);
  return pageReply(invitations, view, (invitation) => presentInvitation(invitation, details, view, now));
}

export const listRepoInvitations: Handler<"listRepoInvitations"> = async (context) =>
  showInvitations(context, await paginate(invitationsTo(context.db, context.repo), context.page));

export const updateRepoInvitation: Handler<"updateRepoInvitation"> = async (context) => {
  const { tx, db, repo, params, body } = context;
  const invitation = await invitationAmong(invitationsTo(db, repo), params.invitation_id);
  const role = body.permissions ? repoRole[body.permissions] : invitation.role;
  return { status: 200, body: await showInvitation(context, await changeInvitation(tx, invitation, role)) };
};

export const cancelRepoInvitation: Handler<"cancelRepoInvitation"> = async ({ tx, db, repo, params }) => {
  await removeInvitation(tx, await invitationAmong(invitationsTo(db, repo), params.invitation_id));
  return { status: 204 };
};

export const listOwnRepoInvitations: Handler<"listOwnRepoInvitations"> = async (context) => {
  const { db, viewer, now, page } = context;
  return showInvitations(context, await paginate(invitationsOf(db, viewer).where("expires_at", ">", now), page));
};

export const acceptRepoInvitation: Handler<"acceptRepoInvitation"> = async ({ tx, db, viewer, params }) => {
  await acceptInvitation(tx, await invitationAmong(invitationsOf(db, viewer), params.invitation_id));
  return { status: 204 };
};

export const declineRepoInvitation: Handler<"declineRepoInvitation"> = async ({ tx, db, viewer, params }) => {
  await removeInvitation(tx, await invitationAmong(invitationsOf(db, viewer), params.invitation_id));
  return { status: 204 };
};
