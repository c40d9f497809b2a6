export { SetsScreen as default } from "@/features/review/sets-screen";
