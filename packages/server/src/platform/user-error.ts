/** A failure that the person running the server can mend. Its message is the whole story, so no stack is shown. */
export class UserError extends Error {}
