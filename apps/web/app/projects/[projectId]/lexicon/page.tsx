export { LexiconScreen as default } from "@/features/lexicon/lexicon-screen";
