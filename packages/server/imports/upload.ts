import { readOptionsSchema } from "@etymon/formats/options";
import { z } from "zod";
import { textField } from "../text-field";

export const uploadSchema = z.object({
  name: textField(255).min(1),
  options: readOptionsSchema.extend({ language: textField(200).min(1).optional() }),
});

/** A file as it was sent, and how the person wants it read. */
export interface Upload extends z.infer<typeof uploadSchema> {
  bytes: Uint8Array<ArrayBuffer>;
}
