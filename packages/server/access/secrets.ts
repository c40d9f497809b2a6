import { createHash, randomBytes } from "node:crypto";

export const newSecret = () => randomBytes(32).toString("base64url");

/** What is stored in a secret's place. With 256 random bits, it needs neither a salt nor a slow hash. */
export const hashSecret = (secret: string) => createHash("sha256").update(secret).digest("hex");
