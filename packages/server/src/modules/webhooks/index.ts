// The webhooks of repositories, organizations and apps, and their deliveries.
// The listeners in `listeners/` map the modules' events to GitHub's webhook events, and call `queueWebhooks`.
// The payload is rendered in the transaction of the change, and a background job signs and sends it.
// Each hook's deliveries are sent in order. A failed one is logged, and is sent again only on request.

export { loadAppHooks, renderRunEvent } from "./lazy.ts";
export { webhooksModule } from "./module.ts";
export { eventsOf } from "./tables.ts";
