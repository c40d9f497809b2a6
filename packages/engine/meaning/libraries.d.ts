declare module "wink-lemmatizer" {
  const lemmatize: Record<"noun" | "verb" | "adjective", (word: string) => string>;
  export default lemmatize;
}

declare module "snowball-stemmers" {
  const snowball: { newStemmer(language: string): { stem(word: string): string } };
  export default snowball;
}
