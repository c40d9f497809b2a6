export { Dictionaries as default } from "@/features/import/dictionaries";
