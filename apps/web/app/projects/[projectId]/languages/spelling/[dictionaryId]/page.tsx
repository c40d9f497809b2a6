export { SpellingScreen as default } from "@/features/spelling/spelling-screen";
