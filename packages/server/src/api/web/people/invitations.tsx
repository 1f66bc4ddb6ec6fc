import type { Schemas } from "@forgeline/contract";
import { MailOpen } from "lucide";
import { nameKey } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { type PageContext, unlessRefused } from "../context.ts";
import type { Html } from "../route.ts";
import {
  EmptyState,
  Form,
  Layout,
  ListBox,
  Pagination,
  RepoFrame,
  StateTag,
  Submit,
  Time,
  UserLink,
} from "../ui/index.ts";

type Invitation = Schemas["RepositoryInvitation"];

const maxPages = 10;

/** An invitee cannot see a private repository yet, so this looks among their own invitations. */
async function findInvitation(page: PageContext): Promise<Invitation | undefined> {
  const name = nameKey(`${page.param("owner")}/${page.param("repo")}`);
  for (let number = 1; number <= maxPages; number++) {
    const own = (await page.optional("listOwnRepoInvitations", { query: { page: number, per_page: 100 } })) ?? [];
    const invitation = own.find(({ repository }) => nameKey(repository.full_name) === name);
    if (invitation || own.length < 100) return invitation;
  }
  return undefined;
}

function Offer({ invitation }: { invitation: Invitation }): Html {
  const { repository, inviter, permissions, expired } = invitation;
  return (
    <Layout title={`Invitation to ${repository.full_name}`} width="narrow">
      <h1 class="title is-4 mt-5">Invitation to {repository.full_name}</h1>
      <Form action={`${accountPath(repository.full_name)}/invitations`} class="list-box p-5">
        <p class="mb-4">
          <UserLink user={inviter} avatar /> invited you <Time at={invitation.created_at} />, with the role{" "}
          <strong>{permissions}</strong>. {expired && "The invitation has expired."}
        </p>
        <div class="buttons">
          <Submit name="decision" value="accept" disabled={expired}>
            Accept
          </Submit>
          <Submit kind="plain" name="decision" value="decline">
            Decline
          </Submit>
        </div>
      </Form>
    </Layout>
  );
}

export async function invitationsPage(page: PageContext): Promise<Html> {
  const invitation = await findInvitation(page);
  if (invitation) return <Offer invitation={invitation} />;
  const repo = await page.repo();
  page.requireUser();
  const open = await unlessRefused(page.list("listRepoInvitations", { params: repo.params }));
  return (
    <RepoFrame repo={repo} title="Invitations">
      <h1 class="title is-4">Invitations</h1>
      <ListBox empty={<EmptyState title={open ? "No open invitations" : "No invitation for you"} icon={MailOpen} />}>
        {open?.body.map(({ invitee, inviter, permissions, created_at, expired }) => (
          <>
            <div class="cluster">
              <UserLink user={invitee} avatar />
              <StateTag>{permissions}</StateTag>
              {expired && <StateTag tone="warning">expired</StateTag>}
            </div>
            <div class="row-facts">
              <span>
                Invited by {inviter.login} <Time at={created_at} />
              </span>
            </div>
          </>
        ))}
      </ListBox>
      {open && <Pagination of={open} />}
    </RepoFrame>
  );
}

export async function answerInvitation(page: PageContext): Promise<Response> {
  const { id, repository } = found(await findInvitation(page));
  const params = { invitation_id: id };
  if (page.field("decision") === "decline") {
    await page.send("declineRepoInvitation", { params });
    return page.redirect("/", "You declined the invitation.");
  }
  await page.send("acceptRepoInvitation", { params });
  return page.redirect(accountPath(repository.full_name), "You accepted the invitation.");
}
