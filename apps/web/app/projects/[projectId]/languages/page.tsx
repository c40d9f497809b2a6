export { LanguagesScreen as default } from "@/features/languages/languages-screen";
