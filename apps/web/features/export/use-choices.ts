import {
  ABSENCE_SIGNS,
  CONCEPT_SOURCES,
  EXTRAS,
  NEXUS_FLAVOURS,
  OUTPUT_FORMATS,
  writeOptionsSchema,
} from "@etymon/formats/write-options";
import { parseAsArrayOf, parseAsBoolean, parseAsStringLiteral, useQueryStates } from "nuqs";

const DEFAULTS = writeOptionsSchema.parse({});

const PARSERS = {
  format: parseAsStringLiteral(OUTPUT_FORMATS).withDefault(DEFAULTS.format),
  include: parseAsArrayOf(parseAsStringLiteral(EXTRAS)).withDefault(DEFAULTS.include),
  flavour: parseAsStringLiteral(NEXUS_FLAVOURS).withDefault(DEFAULTS.flavour),
  absent: parseAsStringLiteral(ABSENCE_SIGNS).withDefault(DEFAULTS.absent),
  concept: parseAsStringLiteral(CONCEPT_SOURCES).withDefault(DEFAULTS.concept),
  inferNegatives: parseAsBoolean.withDefault(DEFAULTS.inferNegatives),
};

/** They are kept in the address, so that an export can be bookmarked and done again. */
export const useChoices = () => useQueryStates(PARSERS);
