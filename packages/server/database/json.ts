import type { Prisma } from "./generated/client";

/** Prisma's JSON type does not admit interfaces, though their values are plain JSON. */
export const toJson = (value: object) => value as Prisma.InputJsonValue;

/** Reads back a JSON column that this program wrote. */
export const fromJson = <T>(value: Prisma.JsonValue) => value as T;
