export const MAX_PROFILE_BYTES = 1e6;
export const MAX_RULES = 5000;
/** Of a grapheme, and of its sounds. */
export const MAX_RULE_LENGTH = 200;
