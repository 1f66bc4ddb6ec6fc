import { rowLoader } from "../../kernel/graphql/index.ts";
import { isLiveAccount } from "../../kernel/soft-deletion.ts";
import { selectOrgs } from "./organizations.ts";
import { selectViewedTeams, type ViewedTeam } from "./teams/teams.ts";

declare module "@forgeline/contract/graphql" {
  interface Sources {
    Team: ViewedTeam;
  }
}

/** With the caller's role. */
export const loadOrg = rowLoader(({ db, viewer }, ids) =>
  selectOrgs(db, viewer.visibility).where(isLiveAccount()).where("accounts.id", "in", ids).execute(),
);

/** Only a team that the caller may see. */
export const loadTeam = rowLoader<ViewedTeam>(({ db, viewer: { visibility } }, ids) =>
  selectViewedTeams(db, visibility).where(isLiveAccount("teams.org_id")).where("teams.id", "in", ids).execute(),
);
