export { ExportScreen as default } from "@/features/export/export-screen";
