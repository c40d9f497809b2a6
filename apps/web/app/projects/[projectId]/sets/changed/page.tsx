export { FlagsScreen as default } from "@/features/reimport/flags-screen";
