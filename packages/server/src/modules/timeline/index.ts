// The history of each issue and pull request: its events, comments, commits, reviews and cross-references.
// Subscribers write a row for each item. An event keeps what it tells of, such as a label's name. The other items only
// point at their record, so they show it as it is now and go when it does.

export { closingLinks } from "./closing-links.ts";
export { completeTimelines } from "./complete.ts";
export { addItems, type NewItem } from "./items.ts";
export { timelineModule } from "./module.ts";
export { eventPresenter } from "./presenters.ts";
export { eventsOf, outlineOf, timelineOf } from "./queries.ts";
export { aboutOtherIssue, type ItemDetails, type ItemName, type TimelineItem } from "./tables.ts";
