/** A link that cannot be played. The message names the cause. */
export class BadLink extends Error {}
