/** How long a worker may go on with its jobs once it is told to stop. Those it does not finish are run again. */
export const GRACE_MS = 2000;
