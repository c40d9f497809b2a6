export { Dictionaries as default } from "@/features/upload/dictionaries";
