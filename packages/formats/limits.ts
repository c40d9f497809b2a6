export const MAX_FILE_BYTES = 100_000_000;
export const MAX_ENTRIES = 1_000_000;
export const MAX_LANGUAGES = 300;
export const MAX_COLUMNS = 1_000;
/** In code points. A longer form costs only its own row. */
export const MAX_FORM_LENGTH = 500;
