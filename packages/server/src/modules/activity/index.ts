// Event feeds, the activity of branches, notifications, stars and watching.
// Feed entries and notifications are written by the listeners in `listeners/`, so a quiet write makes none.
// A feed entry names its records by id, and visibility is checked when the feed is read. A notification thread is
// one user's view of one subject, such as an issue. Stars and subscriptions share the `interests` table.

export { activityModule } from "./module.ts";
export { dropInterests } from "./stars/cleanup.ts";
