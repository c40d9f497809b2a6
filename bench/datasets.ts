export const ALGONQUIAN = "dictionaries/test/algonquian.tsv";
export const PANOAN = "dictionaries/test/panoan.tsv";
export const AUSTRONESIAN = "dictionaries/test/austronesian.tsv";
export const LARGE = "scale/large-43k.tsv";
export const PARTIAL = ["bai", "chinese", "tujia"].map((name) => `partial/test/${name}.tsv`);
export const WORDLISTS = ["bahnaric", "chinese", "huon", "romance", "tujia", "uralic"].map(
  (name) => `wordlists/test/${name}.tsv`,
);
