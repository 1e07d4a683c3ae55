/** A request that cannot be met, for a reason that the user can mend. It is printed without a stack. */
export class UsageError extends Error {}
