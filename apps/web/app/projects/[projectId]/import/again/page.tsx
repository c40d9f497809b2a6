export { StartScreen as default } from "@/features/reimport/start-screen";
