/** Why storage did not do as asked, in words for the player. */
export class StorageError extends Error {}
