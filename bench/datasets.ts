export const ALGONQUIAN = "dictionaries/test/algonquian.tsv";
export const PANOAN = "dictionaries/test/panoan.tsv";
export const AUSTRONESIAN = "dictionaries/test/austronesian.tsv";
export const LARGE = "scale/large-43k.tsv";
